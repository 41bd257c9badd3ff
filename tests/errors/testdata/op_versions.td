// odsgen -gen-op-decls
include "mlir/IR/OpBase.td"
def T : Dialect { let name = "t"; }
class Bare<Attr attr> : Op<T, "x"> { let arguments = (ins attr:$a); }
// ---
// needs optional-attribute-needs-group
def X : Bare<OptionalAttr<I32Attr>> { let assemblyFormat = "`(` $a `)` attr-dict"; }
//                                                              ^ cannot be used outside of an optional group
// ---
// needs optional-attribute-needs-group
def X : Bare<DefaultValuedAttr<I32Attr, "1">> { let assemblyFormat = "`(` $a `)` attr-dict"; }
// ---
// lacks optional-attribute-needs-group
def X : Bare<OptionalAttr<I32Attr>> { let assemblyFormat = "`(` $a `)` attr-dict"; }
