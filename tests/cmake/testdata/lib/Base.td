include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"

def Note_Dialect : Dialect { let name = "note"; }
