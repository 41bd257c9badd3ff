// ODS generates the inferReturnTypes that a trait also declares.
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
def T : Dialect { let name = "t"; }
def OneOp : Op<T, "one", [DeclareOpInterfaceMethods<InferTypeOpInterface>]> { let results = (outs I32:$r); }
