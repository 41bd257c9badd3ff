// odsgen -gen-python-enum-bindings
include "mlir/IR/OpBase.td"
include "mlir/IR/EnumAttr.td"
def T : Dialect { let name = "t"; }
def E : I32Enum<"E", "", [I32EnumCase<"a", 0>]>;
// ---
def A : EnumAttr<T, E, "a"> { let assemblyFormat = "custom<E>($value)"; }
//                                ^ needs an assemblyFormat of only $value and literals
// ---
def A : EnumAttr<T, E> { let mnemonic = ?; let attrName = "t.a"; }
//                           ^ needs a mnemonic
