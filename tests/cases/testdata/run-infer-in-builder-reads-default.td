// Inference in a builder reads an attribute that the caller left to its default.
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
def T : Dialect { let name = "t"; let cppNamespace = "::t"; }
def WindOp : Op<T, "wind", [InferTypeOpAdaptor]> { let arguments = (ins DefaultValuedAttr<I32Attr, "8">:$width); let results = (outs AnyInteger:$r); }
