// An optional attribute ends the format, and a location comes after the op.
include "mlir/IR/OpBase.td"
def T : Dialect { let name = "t"; let cppNamespace = "::t"; }
def MarkOp : Op<T, "mark"> { let arguments = (ins OptionalAttr<I32Attr>:$a); let assemblyFormat = "attr-dict ($a^)?"; }
