#ifndef TOY_ATTRS_TD
#define TOY_ATTRS_TD

include "mlir/IR/AttrTypeBase.td"
include "toy/ToyBase.td"
include "toy/ToyEnums.td"

def Toy_StyleAttr : AttrDef<Toy_Dialect, "Style"> {
  let mnemonic = "style";
  let summary = "How to print numbers";
  let parameters = (ins EnumParameter<Toy_Notation>:$notation,
                        DefaultValuedParameter<"unsigned", "6">:$digits);
  let assemblyFormat = "`<` $notation (`,` $digits^)? `>`";
}

#endif // TOY_ATTRS_TD
