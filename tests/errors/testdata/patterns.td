// odsgen -gen-rewriters
include "mlir/IR/PatternBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
def T : Dialect { let name = "t"; }
class Def<string name, dag args, dag res = (outs AnyType)> : Op<T, name> { let arguments = args; let results = res; }
def Un : Def<"un", (ins AnyType:$x)>;
def Bin : Def<"bin", (ins AnyType:$x, AnyType:$y)>;
def Two : Def<"two", (ins AnyType:$x), (outs I32, I32)>;
def Sink : Def<"sink", (ins Variadic<AnyType>:$x), (outs)>;
def Mixed : Def<"mixed", (ins Variadic<AnyType>:$v, AnyType:$x, I32Attr:$a)>;
def Const : Def<"const", (ins ElementsAttr:$a)>;
def Prop : Def<"prop", (ins I64Prop:$n)>;
def Bare : Attr<CPred<"true">, "bare"> { let constBuilderCall = ""; }
def Small : PropConstraint<CPred<"$_self < 5">>;
def Match : NativeCodeCall<"match($_self, $0)">;
def Call : NativeCodeCall<"f($0)">;
// ---
def : Pat<(either $x), (Un $x)>;
//        ^ must start with an op
// ---
def A : Pattern<?, []>;
//  ^ has no source pattern
// ---
def A : Pattern<(Sink $x), [?]>;
//  ^ expected a dag in 'resultPatterns'
// ---
def delete : Pat<(Un $x), (Un $x)>;
//  ^ C++ keyword
// ---
def : Pat<(Un $x), (Un $x), [], [], (addBenefit "1")>;
//                                  ^ one integer
// ---
def : Pat<(Un $x), (Un $x), [], [], (addBenefit -2)>;
//                                  ^ the benefit comes to -1
// ---
def : Pat<(Un $x, $y), (Bin $x)>;
//        ^ op 't.un' takes 1 argument, and the pattern gives it 2
//                     ^ takes 2 arguments
// ---
def : Pat<(Bin $left, $right), (Bin $lefft, $z)>;
//                                  ^ '$lefft' is not bound; did you mean 'left'?
//                                          ^ is not bound
// ---
def : Pat<(Bin $x, (Un:$x $y)), (Un $x)>;
//                 ^ bound twice
// ---
def : Pat<(Un (Two:$t__1 $x)), (Un $t__1)>;
//            ^ bind '$t' here, and use '$t__1' later
// ---
def : Pat<(Un (Two:$t $x)), (Un $t__2)>;
//                              ^ '$t' has 2 results
// ---
def : Pat<(Un I32Attr:$x), (Un $x)>;
//            ^ class TypeConstraint
// ---
def : Pat<(Const (Un $x)), (Un $x)>;
//               ^ class AttrConstraint
// ---
def : Pat<(Prop I32:$n), (Prop $n)>;
//              ^ class PropConstraint
// ---
def : Pattern<(Sink I32:$x), []>;
//                  ^ cannot constrain operand
// ---
def : Pat<(Sink (Un $x)), (Sink $x)>;
//              ^ use 'variadic'
// ---
def : Pat<(Un (location $x)), (Un $x)>;
//            ^ expected an op or a NativeCodeCall
// ---
def : Pat<(Un (variadic $x)), (Un $x)>;
//            ^ 'variadic' cannot match operand 'x'
// ---
def : Pat<(Bin (either $x)), (Un $x)>;
//             ^ takes 2 arguments, not 1
// ---
def : Pat<(Mixed $v, (either $x, $a)), (Un $x)>;
//                   ^ cannot take attribute 'a'
// ---
def : Pat<(Mixed (either $v, (Un $x)), $a), (Un $x)>;
//               ^ cannot swap a single operand
// ---
def : Pat<(Un (Match:$m $x)), (Un $m)>;
//            ^ cannot have a name
// ---
def : Pat<(Un (Match Small:$n)), (Prop $n)>;
//                   ^ needs an 'interfaceType'
// ---
def : Pat<(Un $x), (Un $x), [(Un $x), (I32 $x, $x), (HasNoUseOf:$x (Un $x))]>;
//                           ^ expected a Constraint
//                                    ^ takes one argument
//                                                                 ^ expected a bound name in a constraint
// ---
def : Pat<(Un $x), (Call), [(HasNoUseOf)]>;
//                 ^ nothing stands for '$0' in 'f($0)'
//                          ^ nothing stands for '$_self'
// ---
def : Pat<(Un $x), (NativeCodeCall<" ">)>;
//                 ^ expected C++ code
// ---
def A : Pat<(Two $x), (Un $x)>;
//  ^ has 2 results, and the result patterns give only 1
// ---
def : Pat<(Un $x), (Two $x)>;
//                 ^ this gives 2 values, and only 1
// ---
def : Pat<(Const $a), (replaceWithValue $a)>;
//                    ^ '$a' is an attribute, which cannot replace a result
// ---
def : Pat<(Const $a), (Un (variadic $a))>;
//                        ^ a list of values, which cannot be operand 'x'
//                                  ^ cannot be part of a 'variadic'
// ---
def : Pat<(Un $x), (either $x)>;
//                 ^ expected an op, a NativeCodeCall
// ---
def : Pattern<(Un $x), [(replaceWithValue:$y $x), (replaceWithValue $x, $y)]>;
//                      ^ cannot have a name
//                                                ^ takes 1 argument, not 2
// ---
def : Pat<(Un $x), (Const "1")>;
//                        ^ expected a bound name, a constant
// ---
def : Pat<(Un $x), (Const $x)>;
//                        ^ a value, which cannot be attribute 'a'
// ---
def : Pat<(Const $a), (Un $a)>;
//                        ^ an attribute, which cannot be operand 'x'
// ---
def : Pat<(Prop $n), (Const $n)>;
//                          ^ a property, which cannot be attribute 'a'
// ---
def : Pat<(Un $x), (Const ConstantAttr<Bare, "1">)>;
//                        ^ no 'constBuilderCall'
// ---
def : Pat<(Un $x), (Un (Two $x))>;
//                     ^ a list of values, which cannot be operand
// ---
def : Pat<(Un $x), (Un (Un $x))>;
//                     ^ cannot infer its result types
// ---
def : Pat<(Un $x), (Un $x, (returnType $x))>;
//                         ^ from the op that it replaces
// ---
def : Pat<(Un $x), (Un (Un $x, (returnType $x, $x)))>;
//                             ^ has 1 result, and 'returnType' gives 2
// ---
def : Pat<(Un $x), (Call $x, (returnType $x))>;
//                           ^ a NativeCodeCall cannot take it
// ---
def : Pat<(Un $x), (Un $x), [], [(NativeCodeCallVoid<"f()">:$v)]>;
//                               ^ returns nothing
// ---
def : Pat<(Un $x), (Un $x, (location:$l $x), (location "b"))>;
//                         ^ 'location' cannot have a name
//                                           ^ given twice
// ---
def : Pat<(Un $x), (Un $x, (location))>;
//                         ^ needs a string or a bound name
// ---
def : Pat<(Const $a), (Const $a, (location "a", "b", $a))>;
//                                              ^ at most one string
//                                                   ^ has no location
// ---
class Doubled<int n> { dag tree = !foldl((Un ?), !range(n), half, _, (Bin half, half)); }
def Huge : Pattern<Doubled<17>.tree, []>;
//  ^ over the limit of 100000 nodes
// ---
def : Pat<(Un $x), (NativeCodeCall<"f($0, \"$1\") /* $2 */"> $x)>;
