// A valid op has types that its parser would not work out from those in the text.
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
def T : Dialect { let name = "t"; let cppNamespace = "::t"; }
def AddOp : Op<T, "add", [SameOperandsAndResultType]> { let arguments = (ins AnyType:$a, AnyType:$b); let results = (outs AnyType:$r);
  let assemblyFormat = "$a `,` $b attr-dict `:` type($r)"; }
def PickOp : Op<T, "pick", [SameTypeOperands]> { let arguments = (ins AnyType:$first, Variadic<AnyType>:$rest);
  let assemblyFormat = "$first `[` $rest `:` type($rest) `]` attr-dict"; }
