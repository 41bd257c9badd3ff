// A trait's member hides a name of the namespace, in a default, a conversion and a type.
include "mlir/IR/OpBase.td"
def T : Dialect { let name = "t"; let cppNamespace = "::t"; }
def Wide : NativeOpTrait<"Wide"> { let cppNamespace = "::t"; }
def BitsAttr : Attr<I32Attr.predicate> { let storageType = "::mlir::IntegerAttr"; let returnType = "int";
  let convertFromStorage = "int($_self.getInt())"; let constBuilderCall = "$_builder.getI32IntegerAttr($0 + Sizes::bits)"; }
def WordOp : Op<T, "word", [Wide]> { let arguments = (ins DefaultValuedAttr<I32Attr, "Sizes::bits">:$width, BitsAttr:$more); }
