include "mlir/IR/OpBase.td"
def T : Dialect { let name = "t"; let cppNamespace = "::t"; let useDefaultTypePrinterParser = 1; }
class Y<string name, dag values, string format> : TypeDef<T, name> {
  let mnemonic = !tolower(name);
  let parameters = values;
  let assemblyFormat = format;
}
defvar Ints = ArrayRefParameter<"int">;
def Grid : Y<"Grid", (ins Ints:$sizes, "::mlir::Type":$element), "`<` $sizes `,` $element `>`">;
def Last : Y<"Last", (ins "int":$first, Ints:$middle, "int":$last), "`<` params `>`">;
def Keys : Y<"Keys", (ins Ints:$a, ArrayRefParameter<"::mlir::Type">:$b, "int":$c), "`<` struct(params) `>`">;
def Own : Y<"Own", (ins ArrayRefParameter<"char">:$a, "int":$b), "`<` $a `,` $b `>`">;
