// odsgen -gen-typedef-defs -typedefs-dialect=t
include "mlir/IR/AttrTypeBase.td"
def T : Dialect { let name = "t"; }
// ---
def A : TypeDef<T, "A"> { let typeName = "t.a"; let parameters = (ins AttributeSelfTypeParameter<"">:$type); }
//                                                                                                   ^ only an attribute
// ---
def A : TypeDef<?, "A"> { let typeName = "t.a"; let cppType = "AType"; }
//  ^ needs a dialect
// ---
def U : Dialect { let name = "u"; }
def A : TypeDef<T, "A"> { let mnemonic = "a"; }
def B : TypeDef<U, "A"> { let mnemonic = "a"; }
