// odsgen -gen-attrdef-defs
include "mlir/IR/AttrTypeBase.td"
def T : Dialect { let name = "t"; }
class Holds<dag params, list<Trait> traits = []> : AttrDef<T, "A", traits> { let attrName = "t.a"; let parameters = params; }
class Spelled<string name, string keyword> : AttrDef<T, name> { let mnemonic = keyword; }
// ---
def U : Dialect { let name = "u"; }
def A : Spelled<"A", "a">;
def B : AttrDef<U, "B"> { let mnemonic = "b"; }
//  ^ several dialects, 't' and 'u'; choose one with -attrdefs-dialect
// ---
def A : Spelled<"A B", "a">;
//  ^ cannot be the name of a class
// ---
def A : Spelled<"A", "a">;
def B : Spelled<"A", "b">;
//  ^ two attributes have the C++ class 'AAttr'
def C : Spelled<"C", "a">;
//  ^ two attributes have the mnemonic 'a'
def D : Spelled<"D", "d"> { let attrName = "t.a"; }
//  ^ two attributes have the name 't.a'
// ---
def A : Spelled<"A", "">;
def B : Spelled<"B", "">;
// ---
def A : Spelled<"A", "a"> { let assemblyFormat = ""; let hasCustomAssemblyFormat = 1; }
//                                                       ^ cannot have both
// ---
def A : Holds<(ins)> { let hasCustomAssemblyFormat = 1; }
//  ^ so it needs a mnemonic
// ---
def A : Holds<(ins)> { let genMnemonicAlias = 1; }
//                         ^ has genMnemonicAlias, so it needs a mnemonic
// ---
def A : AttrDef<T, "A"> { let attrName = ?; }
//  ^ needs a mnemonic, or a value for 'attrName'
// ---
def A : Holds<(ins "int":$a)> { let mnemonic = "a"; }
//  ^ needs assemblyFormat or hasCustomAssemblyFormat
// ---
def A : Holds<(ins "int":$a)> { let mnemonic = "a"; let assemblyFormat = "$a"; let genAccessors = 0; }
//                                                                                 ^ needs genAccessors
// ---
def A : Holds<(outs "int":$a)>;
//            ^ expected 'ins'
// ---
def A : Holds<(ins "int", I32Attr:$b, 3:$c)>;
//                 ^ needs a name
//                        ^ not 'I32Attr'
//                                    ^ not '3'
// ---
def A : Holds<(ins "int":$a, "int":$a, "int":$in_size, "int":$inSize)>;
//                                 ^ used twice
//                                                           ^ both have the accessor getInSize()
// ---
def A : Holds<(ins "int":$context, "int":$mnemonic)>;
//                       ^ clashes with the method getContext()
// ---
def A : Holds<(ins "int":$size), [PredAttrTrait<"", CPred<"$sise > 0">>]>;
//  ^ did you mean 'size'
// ---
// lacks builder-clash-is-error
def A : Holds<(ins "int":$a)> { let builders = [AttrBuilder<(ins "int":$b)>]; }
// ---
// needs builder-clash-is-error
def A : Holds<(ins "int":$a)> {
  let builders = [AttrBuilder<(ins "int":$b)>,
//                ^ set skipDefaultBuilders
                  AttrBuilder<(ins "bool":$b)>, AttrBuilder<(ins "bool":$c)>,
//                                              ^ an earlier builder
                  AttrBuilder<(ins "char":$context)>,
//                ^ cannot have another of that name
                  AttrBuilderWithInferredContext<(ins "Context":$context)>];
}
