// odsgen -gen-op-interface-decls
include "mlir/IR/OpBase.td"
class With<list<InterfaceMethod> all, list<Interface> bases = []> : OpInterface<NAME, bases> { let methods = all; }
// ---
def A : OpInterface<"a-b">;
//  ^ 'a-b' is not a C++ identifier, and cannot be the name of an interface
// ---
def A : OpInterface<"I"> { let cppNamespace = "::n"; }
def B : OpInterface<"I"> { let cppNamespace = "n"; }
//  ^ duplicate C++ class 'n::I'
def C : OpInterface<"I">;
// ---
def A : With<[InterfaceMethod<"", "void", "delete">]>;
//            ^ 'delete' is a C++ keyword, and cannot be the name of a method
def B : With<[InterfaceMethod<"", "void", "B">]>;
//            ^ cannot have the name of its interface
def C : With<[InterfaceMethod<"", "", "f">]>;
//            ^ needs a return type
// ---
def A : With<[InterfaceMethod<"", "int", "f", (ins "int":$x)>,
              InterfaceMethod<"", "bool", "f", (ins "int":$y)>]>;
//            ^ duplicate method 'f(int)'
// ---
def A : With<[InterfaceMethod<"", "int", "f", (ins "int":$new, "int":$x, "int":$x)>]>;
//                                                       ^ cannot be the name of a parameter
//                                                                             ^ duplicate parameter 'x'
def B : With<[InterfaceMethod<"", "int", "f", (ins I32:$x)>]>;
//                                                 ^ parameter 'x' needs a C++ type
// ---
def A : With<[InterfaceMethod<"", "int", "f", (ins), [{ return $_type.f(); }]>]>;
//                                                             ^ '$_type' has no meaning here; use '$_op'
def B : With<[StaticInterfaceMethod<"", "int", "f", (ins), "", [{ return $_op.f(); }]>]>;
//                                                                       ^ a static method has no instance
// ---
def A : OpInterface<"A"> {
  let extraClassDeclaration = [{ int f() { return $_op.g(); } }];
//                                                ^ only extraSharedClassDeclaration
  let extraClassOf = [{ return $_attr; }];
//                             ^ use '$_op'
  let verify = [{ return check($_ctxt); }];
//                             ^ use '$_op'
}
// ---
def A : OpInterface<"A"> { let extraClassDeclaration = [{ /* $_op */ const char *text = "$_op"; // $_op
}]; }
// ---
def T : TypeInterface<"T">;
def A : OpInterface<"A", [T]>;
//  ^ the base 'T' of interface 'A' must be of class OpInterface too
// ---
def A : OpInterface<"A"> { let baseInterfaces = [A]; }
//  ^ derives from itself
// ---
def Left : With<[InterfaceMethod<"", "int", "f">]>;
def Right : With<[InterfaceMethod<"", "int", "f">]>;
def Unclear : With<[], [Left, Right]>;
//  ^ inherits 'f()' from both 'Left' and 'Right'
def Clear : With<[InterfaceMethod<"", "int", "f">], [Left, Right]>;
def Below : With<[], [Clear]>;
