// odsgen -gen-enum-decls -o enums -gen-typedef-decls -o types -gen-op-interface-decls -o interfaces -gen-pass-decls -o passes -gen-op-defs
include "mlir/IR/OpBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/Pass/PassBase.td"
def T : Dialect { let name = "t"; }
class O<string name, list<Trait> traits = []> : Op<T, name, traits>;
// ---
def X : O<"x"> {
  let arguments = (ins I32Attr:$foo, I32:$fooAttr, I32:$b, I32Attr:$b_mutable, I32Attr:$fooTy);
//                                       ^ both have the accessor getFooAttr()
//                                                                 ^ both have the accessor getBMutable()
//                                                                                     ^ the type of 'foo'
  let results = (outs I32:$foo_attr_name);
//                        ^ both have the accessor getFooAttrName()
}
// ---
// An operand has no getFooAttr, nor an attribute a getBarMutable.
def X : O<"x"> { let arguments = (ins I32:$foo, I32Attr:$fooAttr, I32Attr:$bar, I32:$barMutable, I32:$barTy); }
// ---
def X : O<"x", [AttrSizedOperandSegments]> {
  let arguments = (ins Variadic<I32>:$a, Variadic<I32>:$b, DenseI32ArrayAttr:$operandSegmentSizes);
//                                                                           ^ clashes
}
// ---
def X : O<"x"> {
  let builders = [OpBuilder<(ins "int":$a, "int":$a)>, OpBuilder<(ins "long":$class, "int":$odsState), "$_bulder">];
//                                               ^ duplicate parameter 'a'
//                                                                           ^ C++ keyword
//                                                                                         ^ uses the name 'odsState'
//                                                                                                      ^ '$_bulder' has no meaning
}
// ---
def X : TypeDef<T, "X"> {
  let typeName = "t.x";
  let parameters = (ins "int":$a);
  let builders = [TypeBuilder<(ins "long":$new), "return $_gte($_ctxt, 1);">];
//                                        ^ C++ keyword
//                                                       ^ '$_gte' has no meaning
}
// ---
def Float : TypeConstraint<CPred<"$self.isF32()">>;
//                                 ^ did you mean '$_self'?
def X : O<"x"> { let results = (outs Float:$r); }
// ---
def X : O<"x"> { let cppNamespace = "t::new"; }
//                                      ^ cannot be the name of a C++ namespace
def E : I32EnumAttr<"E", "", []> { let cppNamespace = "a.b"; }
//                                                     ^ cannot be the name of a C++ namespace
def I : OpInterface<"I"> { let cppNamespace = "a b"; }
//                                             ^ cannot be the name of a C++ namespace
def U : Dialect { let name = "my-u"; }
//                            ^ set another cppNamespace
def Y : Op<U, "y">;
// ---
def U : Dialect { let name = "u"; let discardableAttrs = (ins "A":$default, "A":$default, "A"); }
//                                                                              ^ duplicate
//                                                                                        ^ needs a name
def Y : Op<U, "y">;
// ---
  def : O<"x">;
//^ needs a name
// ---
def OfTypes : TypeInterface<"OfTypes"> { let methods = [InterfaceMethod<"", "int", "size">]; }
def OfOps : OpInterface<"OfOps"> { let methods = [InterfaceMethod<"", "int", "size">]; }
def X : O<"x", [OfTypes]>;
//  ^ needs one of class OpInterface
def Y : TypeDef<T, "Y", [OfOps]> { let mnemonic = "y"; }
//  ^ needs one of class TypeInterface
// ---
// Each mistake has its own caret, and none hides another or causes one.
def X : O<"x", [AllTypesMatch<["a", "reslt"]>, ElementTypeIs<"b", I32>]> {
//                                   ^ did you mean 'result'?
//                                                            ^ refers to 'b'
  let arguments = (ins AnyType:$a);
  let results = (outs AnyType:$result);
  let assemblyFormat = "$a `:` type($a)";
//                      ^ needs an 'attr-dict'
}
// ---
def X : O<"x"> { let arguments = (outs I32:$a); let assemblyFormat = "$a attr-dict"; }
//                               ^ expected 'ins'
// ---
multiclass Same { def Op : O<"same">; }
defm A : Same;
defm B : Same;
//       ^ two ops have the name 't.same'
// ---
def P : Pass<"p"> { let options = [Option<"Base", "base", "int", "0", "">]; }
//                                 ^ has a member 'Base'
def I : OpInterface<"I"> { let methods = [InterfaceMethod<"", "int", "Model">]; }
//                                        ^ has a class 'Model'
def X : TypeDef<T, "X"> {
  let typeName = "t.x";
  let parameters = (ins "int":$a);
  let genVerifyDecl = 1;
  let builders = [TypeBuilder<(ins "long":$emitError)>];
//                                        ^ uses the name 'emitError'
}
