// odsgen -gen-op-defs
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
def T : Dialect { let name = "t"; }
// ---
def AOp : Op<T, "a"> { let arguments = (outs I32); }
//                                     ^ expected 'ins'
// ---
def AOp : Op<T, "a"> { let arguments = (ins 1:$x, AnyRegion:$y); }
//                                          ^ not '1'
//                                                ^ not 'AnyRegion'
// ---
def AOp : Op<T, "a"> { let results = (outs I32Attr:$x); }
//                                         ^ a type constraint for the result
// ---
def AOp : Op<T, "a"> { let regions = (region I32); let successors = (successor I32); }
//                                           ^ expected a Region
//                                                                             ^ expected a Successor
// ---
def AOp : Op<T, "a"> { let arguments = (ins I32Attr, I32Prop); }
//                                          ^ attribute needs a name
//                                                   ^ property needs a name
// ---
def AOp : Op<T, "a"> { let arguments = (ins I32:$x); let regions = (region AnyRegion:$x); }
//                                                                                   ^ used twice
// ---
def AOp : Op<T, "a"> { let arguments = (ins I32:$a_b); let results = (outs I32:$aB); }
//                                                                             ^ accessor getAB()
// ---
def AOp : Op<T, "a"> { let arguments = (ins I32:$operands, I32:$operation_name); }
//                                              ^ getOperands()
//                                                             ^ getOperationName()
// ---
def AOp : Op<T, "a"> { let arguments = (ins Variadic<I32>:$operands); let regions = (region VariadicRegion<AnyRegion>:$regions); }
// ---
def AOp : Op<T, "a"> { let results = (outs Optional<I32>, Variadic<I32>); }
//  ^ AttrSizedResultSegments or SameVariadicResultSize
// ---
def AOp : Op<T, "a", [AttrSizedOperandSegments]> { let arguments = (ins Variadic<I32>); }
//  ^ at least two
// ---
def AOp : Op<T, "a", [AttrSizedOperandSegments, SameVariadicOperandSize]> { let arguments = (ins Variadic<I32>, Variadic<I32>); }
//  ^ cannot have both
// ---
def AOp : Op<T, "a"> { let regions = (region VariadicRegion<AnyRegion>:$a, AnyRegion:$b); }
//                                                                     ^ only the last region
// ---
def AOp : Op<T, "a"> { let successors = (successor VariadicSuccessor<AnySuccessor>:$a, AnySuccessor:$b); }
//                                                                                 ^ only the last successor
// ---
def AOp : Op<T, "a"> { let arguments = (ins VariadicOfVariadic<I32, "size">:$a, DenseI32ArrayAttr:$sizes); }
//                                                                          ^ did you mean 'sizes'
// ---
def AOp : Op<T, "a"> { let results = (outs VariadicOfVariadic<I32, "sizes">:$a); }
//                                                                          ^ a result cannot
// ---
def AOp : Op<T, "a"> { let arguments = (ins DerivedTypeAttr<"">:$a); }
//                                                              ^ derived attribute
// ---
def AOp : Op<T, "a"> { let arguments = (ins Attr<CPred<"true">>:$a); }
//                                                              ^ returnType
// ---
def AOp : Op<T, "a"> { let arguments = (ins DefaultValuedAttr<AnyI8Attr, "1">:$a); }
//                                                                            ^ constBuilderCall
// ---
def AOp : Op<T, "a", [Scalarizable]> {  }
//  ^ needs 'Elementwise' before it
// ---
def AOp : Op<T, "a", [TypesMatchWith<"", "lhs", "lsh", "$_self">]> { let arguments = (ins I32:$lhs); }
//                                               ^ refers to 'lsh'
// ---
def AOp : Op<T, "a", [FirstAttrDerivedResultType]> {  }
//  ^ needs an attribute
// ---
def AOp : Op<T, "a", [AllTypesMatch<["p", "r"]>]> { let arguments = (ins I32Prop:$p); let results = (outs AnyType:$r); }
//  ^ cannot follow the property 'p'
// ---
def Odd : Trait;
//  ^ not a native
def AOp : Op<T, "a", [Odd]> {  }
// ---
def Odd : Pred;
//  ^ predExpr
def AOp : Op<T, "a"> { let arguments = (ins Type<Odd>); }
// ---
def AOp : Op<?, "a"> { let cppNamespace = "t"; }
//  ^ no dialect
// ---
def AOp : Op<T, ?>;
//  ^ opName
// ---
def T_class : Op<T, "a">;
//  ^ name of a C++ class
// ---
def BOp : Op<T, "a">;
def AOp : Op<T, "a">;
//  ^ two ops have the name 't.a'
// ---
def X_AOp : Op<T, "a">;
def Y_AOp : Op<T, "b">;
//  ^ C++ class 't::AOp'
// ---
def AOp : Op<T, "a"> { let skipDefaultBuilders = 1; }
//                         ^ no builders of its own
// ---
def AOp : Op<T, "a"> { let builders = [OpBuilder<(ins "int", CArg<"int", "0">)>, OpBuilder<(ins "int")>]; }
//                                                                               ^ earlier builder
// ---
def AOp : Op<T, "a"> { let builders = [OpBuilder<(ins I32:$x)>]; }
//                                                    ^ C++ type in quotes
// ---
def AOp : Op<T, "a"> { let builders = [OpBuilder<(ins CArg<"int", "0">:$x, "int":$y)>]; }
//                                                                         ^ needs a default value
