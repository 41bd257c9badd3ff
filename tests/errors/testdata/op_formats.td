// odsgen -gen-op-defs
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
def T : Dialect { let name = "t"; }
class Parts<dag args, string format> : Op<T, "a"> { let arguments = args; let assemblyFormat = format; }
class Attrs<string format> : Parts<(ins I32Attr:$must, OptionalAttr<I32Attr>:$may, AnyAttr:$any, I32Prop:$prop,
                                        DefaultValuedProp<Property<"int">, "0">:$plain), format>;
class Values<string format> : Parts<(ins AnyType:$one, Variadic<I32>:$many), format>;
class Bodies<string format> : Parts<(ins), format> {
  let regions = (region AnyRegion:$body);
  let successors = (successor AnySuccessor:$next);
}
class Result<string format> : Parts<(ins), format> { let results = (outs AnyType:$out); }
// ---
def AOp : Attrs<"$must">;
//               ^ needs an 'attr-dict'
// ---
def AOp : Attrs<"attr-dict attr-dict">;
//                         ^ already bound
// ---
def AOp : Attrs<"$mst $mya attr-dict">;
//               ^ did you mean 'must'
//                    ^ did you mean 'may'
// ---
def AOp : Attrs<"$must $must attr-dict">;
//                     ^ attribute 'must' is already bound
// ---
def AOp : Attrs<"type($must) attr-dict">;
//                    ^ cannot stand inside a type directive
// ---
def AOp : Attrs<"custom<X>(ref($must)) $must attr-dict">;
//                             ^ before the format has bound it
// ---
def AOp : Attrs<"$must ref($must) attr-dict">;
//                     ^ cannot stand on its own
// ---
def AOp : Attrs<"custom<X>(`a`) \"1\" attr-dict">;
//                         ^ a literal cannot stand as an argument
//                              ^ a string cannot stand on its own
// ---
def AOp : Attrs<"qualified($prop) attr-dict">;
//                         ^ takes an attribute or a type directive
// ---
def AOp : Attrs<"params attr-dict">;
//               ^ not of ops
// ---
def AOp : Attrs<"attr-dict `a">;
//                         ^ unterminated literal
// ---
def AOp : Attrs<"(`a` $must^)? attr-dict">;
//                    ^ must be optional or have a default
// ---
def AOp : Attrs<"(`a` $prop^)? attr-dict">;
//                    ^ must be optional or have a default
// ---
def AOp : Attrs<"($plain^)? attr-dict">;
//                ^ optionalParser
// ---
def AOp : Attrs<"(`a`^ $may)? attr-dict">;
//                ^ can be an anchor
// ---
def AOp : Attrs<"(`a` $may^ attr-dict)?">;
//                          ^ cannot stand in an optional group
// ---
def AOp : Attrs<"$may (`a` custom<X>(ref($may))^)? attr-dict">;
//                         ^ binds nothing
// ---
def AOp : Attrs<"oilist(`a` $must) attr-dict">;
//                          ^ each part must be optional
// ---
def AOp : Attrs<"oilist(`a` $may | `a` $plain) attr-dict">;
//                                 ^ two clauses
// ---
def AOp : Attrs<"oilist(`a` $may) `a` attr-dict">;
//                                ^ also starts a clause
// ---
def AOp : Attrs<"oilist(`a` $may) (`a` $plain^)? attr-dict">;
//                                 ^ also starts a clause
// ---
def AOp : Attrs<"$any attr-dict (`a` $may^)? `:`">;
//               ^ would read the `:`
// ---
def AOp : Attrs<"$any `a` `:` $must `:` attr-dict">;
// ---
def AOp : Values<"$one attr-dict `:` type($one)">;
//                ^ leaves out operand 'many'
// ---
def AOp : Values<"$one $many attr-dict">;
//                ^ cannot know the type of operand 'one'
// ---
def AOp : Values<"operands attr-dict `:` type($one)">;
//                ^ cannot know the type of operand 'many'
// ---
def AOp : Values<"$one operands attr-dict">;
//                     ^ already bound
// ---
def AOp : Values<"operands attr-dict type(operands) type($one)">;
//                                                       ^ already bound
// ---
def AOp : Values<"(`a` $many^ $one)? attr-dict type($one)">;
//                            ^ must be optional or variadic
// ---
def AOp : Values<"$one $many (type($many)^)? attr-dict type($one)">;
//                           ^ must start with a literal
// ---
def AOp : Values<"custom<X>(operands) attr-dict">;
//                          ^ as an argument of 'custom'
// ---
def AOp : Bodies<"$next attr-dict $body">;
//                      ^ attr-dict-with-keyword
// ---
def AOp : Bodies<"$next attr-dict-with-keyword $body">;
// ---
def AOp : Bodies<"attr-dict">;
//                ^ leaves out region 'body'
//                ^ leaves out successor 'next'
// ---
def AOp : Bodies<"($body^ $next)? attr-dict">;
//                        ^ a successor cannot
// ---
def AOp : Result<"$out attr-dict">;
//                ^ as in type($out)
// ---
def AOp : Result<"results attr-dict">;
//                ^ cannot stand on its own
// ---
def AOp : Result<"attr-dict">;
//                ^ cannot know the type of result 'out'
