include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpAsmInterface.td"

class Attribute<Dialect dialect, string name, dag params, string format, list<Trait> traits = []>
    : AttrDef<dialect, name, traits> {
  let mnemonic = !tolower(name);
  let parameters = params;
  let assemblyFormat = format;
}

// Its parser needs a number, whereas those of MaybeInt and Flag can do without.
def Five : DefaultValuedParameter<"int", "5">;
def MaybeInt : OptionalParameter<"std::optional<int>">;
def Flag : OptionalParameter<"bool"> {
  let parser = "::mlir::FailureOr<bool>(!$_parser.parseOptionalStar())";
  let printer = [{$_printer << "*"}];
}
