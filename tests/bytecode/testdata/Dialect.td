include "mlir/IR/AttrTypeBase.td"

def Pack : Dialect {
  let name = "pack";
  let useDefaultAttributePrinterParser = 1;
  let useDefaultTypePrinterParser = 1;
}

class PackAttr<string name, dag params> : AttrDef<Pack, name> {
  let mnemonic = !tolower(name);
  let parameters = params;
  let assemblyFormat = !if(!empty(params), "", "`<` params `>`");
}

def Numbers : PackAttr<"Numbers", (ins "uint64_t":$the_count, "bool":$flag, StringRefParameter<>:$text, ArrayRefParameter<"int64_t">:$values)>;
def Links : PackAttr<"Links", (ins "::mlir::StringAttr":$name, "::mlir::Type":$type, "::mlir::DictionaryAttr":$table,
                                   ArrayRefParameter<"::mlir::Attribute">:$items)>;
def Choice : PackAttr<"Choice", (ins "uint64_t":$low, "uint64_t":$high)>;
def Nothing : PackAttr<"Nothing", (ins)>;
def Unlisted : PackAttr<"Unlisted", (ins)>;

def Row : TypeDef<Pack, "Row"> {
  let mnemonic = "row";
  let parameters = (ins "uint64_t":$size, ArrayRefParameter<"::mlir::Type">:$fields);
  let assemblyFormat = "`<` params `>`";
}
