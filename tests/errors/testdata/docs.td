// odsgen -gen-dialect-doc
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/OpBase.td"
def T : Dialect { let name = "t"; }
// ---
def A : TypeDef<T, "A"> { let typeName = "t"; let parameters = (ins I32Attr:$x); }
//                                                                  ^ needs a C++ type
// ---
def A : Op<T, "a"> { let arguments = (ins 1); }
//                                        ^ expected a type
// ---
def U : Dialect { let name = "u"; }
//  ^ choose one with -dialect
