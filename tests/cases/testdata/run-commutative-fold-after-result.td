// A fold that fails after it has given a result keeps the traits from folding.
include "mlir/IR/OpBase.td"
def T : Dialect { let name = "t"; let cppNamespace = "::t"; }
def SwapOp : Op<T, "swap", [Commutative]> { let arguments = (ins I32:$a, I32:$b); let results = (outs I32:$x, I32:$y); let hasFolder = 1; }
