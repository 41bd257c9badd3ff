#ifndef TOY_TYPES_TD
#define TOY_TYPES_TD

include "mlir/IR/AttrTypeBase.td"
include "toy/ToyBase.td"

def Toy_StreamType : TypeDef<Toy_Dialect, "Stream"> {
  let mnemonic = "stream";
  let summary = "A place to print to";
  let parameters = (ins "unsigned":$columns);
  let assemblyFormat = "`<` $columns `>`";
}

#endif // TOY_TYPES_TD
