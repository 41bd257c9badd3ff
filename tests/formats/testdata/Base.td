// What the random attributes and types are made of.
include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/EnumAttr.td"

def F_Dialect : Dialect {
  let name = "f";
  let cppNamespace = "::f";
  let useDefaultAttributePrinterParser = 1;
  let useDefaultTypePrinterParser = 1;
}

class A<string name, dag values, string format> : AttrDef<F_Dialect, name> {
  let mnemonic = !tolower(name);
  let parameters = values;
  let assemblyFormat = format;
}
class T<string name, dag values, string format> : TypeDef<F_Dialect, name> {
  let mnemonic = !tolower(name);
  let parameters = values;
  let assemblyFormat = format;
}

def Color : I32EnumAttr<"Color", "color", [
    I32EnumAttrCase<"Red", 0, "red">, I32EnumAttrCase<"Key", 1, "k">, I32EnumAttrCase<"Odd", 2, "sky-blue">]> {
  let cppNamespace = "::f";
  let genSpecializedAttr = 0;
}
def Bits : I32BitEnum<"Bits", "bits", [I32BitEnumCaseBit<"U", 0, "u">, I32BitEnumCaseBit<"V", 1, "v">]> {
  let cppNamespace = "::f";
  let separator = ", ";
}

def BareAttr : AttrDef<F_Dialect, "Bare"> { let mnemonic = "bare"; }
def BareType : TypeDef<F_Dialect, "Bare"> { let mnemonic = "bare"; }
def Box : A<"Box", (ins "int":$n), "`<` $n `>`">;
def Cup : A<"Cup", (ins "int":$n), "`(` $n `)`">;
def Pot : T<"Pot", (ins "int":$n), "`<` $n `>`">;

def Flag : OptionalParameter<"bool"> {
  let parser = "::mlir::FailureOr<bool>(!$_parser.parseOptionalStar())";
  let printer = [{$_printer << "*"}];
}
class Defaulted<EnumInfo info, string value> : EnumParameter<info> { let defaultValue = value; }
class Array<string element, string value> : ArrayRefParameter<element> {
  let defaultValue = "::llvm::SmallVector<" # element # ">{" # value # "}";
  let comparator = cppType # "($_lhs) == " # cppType # "($_rhs)";
}
