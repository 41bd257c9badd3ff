// Values that mlir-tblgen's printer loses, beyond those that the random formats draw.
include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/EnumAttr.td"
def T : Dialect { let name = "t"; let cppNamespace = "::t"; let useDefaultAttributePrinterParser = 1; }
class A<string name, dag values, string format, list<Trait> traits = []> : AttrDef<T, name, traits> {
  let mnemonic = !tolower(name);
  let parameters = values;
  let assemblyFormat = format;
}
def Bytes : A<"Bytes", (ins "int8_t":$a, "char":$b, "std::optional<uint8_t>":$c, ArrayRefParameter<"std::string">:$d),
              "`<` $a qualified($b) `[` $c `]` $d `>`">;
def Bits : I32BitEnumAttr<"Bits", "bits", [I32BitEnumAttrCaseBit<"A", 0, "a">, I32BitEnumAttrCaseBit<"B", 1, "b-c">]> {
  let cppNamespace = "::t";
  let genSpecializedAttr = 0;
}
def BitsAttr : EnumAttr<T, Bits, "bits"> { let assemblyFormat = "`<` $value `>`"; }
def Typed : A<"Typed", (ins "int":$n, AttributeSelfTypeParameter<"">:$type), "`<` $n `>`", [TypedAttrInterface]>;
def Holder : A<"Holder", (ins Typed:$inner), "`<` $inner `>`">;
def Aliased : A<"Aliased", (ins "int":$n), "`<` $n `>`"> { let genMnemonicAlias = 1; }
def Colon : A<"Colon", (ins "::mlir::Attribute":$attr, "int":$n), "`<` $attr `:` $n `>`">;
def Derived : A<"Derived", (ins "int":$n, DefaultValuedParameter<"int", "$n * 2">:$twice, DefaultValuedParameter<"void *", "nullptr">:$cache), "`<` $n `>`">;
def Branches : A<"Branches", (ins OptionalParameter<"int">:$a, OptionalParameter<"int">:$b), "`<` (`a` $a^):(`b` custom<Plain>($b))? `>`">;
