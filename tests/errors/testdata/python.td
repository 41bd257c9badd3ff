// odsgen -gen-python-op-bindings -bind-dialect=t
include "mlir/IR/OpBase.td"
def T : Dialect { let name = "t"; }
// ---
def A : Op<T, "a"> { let arguments = (ins Variadic<I32>:$x, Optional<I32>:$y); }
//  ^ op 't.a' has 2 optional or variadic operands
// ---
def A : Op<T, "a"> { let arguments = (ins I32:$x, I32Attr:$x); }
//                                                        ^ duplicate name 'x'
// ---
def A : Op<T, "a"> { let arguments = (ins I32Attr); }
//                                        ^ this attribute needs a name
// ---
def A : Op<T, "a"> { let arguments = (ins 1); }
//                                        ^ expected a type constraint
// ---
def A : Op<T, "a", [FirstAttrDerivedResultType]>;
//  ^ FirstAttrDerivedResultType needs an attribute
// ---
def A : Op<T, "a"> { let regions = (region VariadicRegion<AnyRegion>:$x, AnyRegion:$y); }
//                                                                   ^ only the last region can be variadic
// ---
// A mistake that concerns only C++, or another dialect, is no error.
def A : Op<T, "a"> { let assemblyFormat = "$nothing"; }
def U : Dialect { let name = "u"; }
def B : Op<U, "b"> { let arguments = (ins 1); }
