// odsgen -gen-attrdef-defs
include "mlir/IR/AttrTypeBase.td"
def T : Dialect { let name = "t"; }
class Spelled<string format> : AttrDef<T, "A"> {
  let mnemonic = "a";
  let parameters = (ins "int":$must, OptionalParameter<"int">:$may, AttributeSelfTypeParameter<"", "ShapedType">:$type);
  let assemblyFormat = format;
}
// ---
def A : Spelled<"$must">;
// ---
def A : Spelled<"$may">;
//               ^ leaves out parameter 'must'
// ---
def A : Spelled<"$must `<">;
//                     ^ unterminated literal
// ---
def A : Spelled<"$mst $mya">;
//               ^ did you mean 'must'
//                    ^ did you mean 'may'
// ---
def A : Spelled<"$must params">;
//                     ^ 'must' is in the format twice
// ---
def A : Spelled<"$must $type">;
//                     ^ is the type after the attribute
// ---
def A : Spelled<"params attr-dict ref($may)">;
//                      ^ is for ops
//                                ^ only be an argument of 'custom'
// ---
def A : Spelled<[{params "text"}]>;
//                       ^ a string can only be
// ---
def A : Spelled<"qualified(params)">;
//                         ^ 'qualified' takes a parameter
// ---
def A : Spelled<"struct($must, `x`, custom<X>($may, $type))">;
//                             ^ 'struct' takes parameters
//                                  ^ takes one parameter
// ---
def A : Spelled<"struct(params) `,`">;
//                              ^ would take this comma
// ---
def A : Spelled<"custom<X>(params, ref($may), ref(`x`), ref($type))">;
//                         ^ 'custom' takes parameters
//                                     ^ must be parsed before
//                                                ^ 'ref' takes a parameter
// ---
def A : Spelled<"(`x` $must^)?">;
//                    ^ needs a default value
// ---
def A : Spelled<"$must (`x`^ $may)? (`y` custom<X>(ref($must))^)?">;
//                      ^ the anchor of an optional group
//                                       ^ the anchor of an optional group
// ---
def A : Spelled<"$must (struct($may)^)?">;
//                      ^ must start with a literal
