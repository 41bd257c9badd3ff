// Attributes and types whose C++ compiles with both generators.
include "Base.td"

def T_Dialect : Dialect {
  let name = "t";
  let cppNamespace = "::t";
  let useDefaultAttributePrinterParser = 1;
  let useDefaultTypePrinterParser = 1;
  let isExtensible = 1;
}

class A<string name, dag params, string format, list<Trait> traits = []> : Attribute<T_Dialect, name, params, format, traits>;

let cppNamespace = "::t", genSpecializedAttr = 0 in {
def Color : I32EnumAttr<"Color", "color", [I32EnumAttrCase<"Red", 1, "red">, I32EnumAttrCase<"Blue", 2, "blue">]>;
def Bars : I32BitEnumAttr<"Bars", "bars", [
  I32BitEnumAttrCaseNone<"None", "none">, I32BitEnumAttrCaseBit<"A", 0, "a">, I32BitEnumAttrCaseBit<"B", 1, "b">]>;
def Commas : I32BitEnumAttr<"Commas", "commas", [I32BitEnumAttrCaseBit<"A", 0, "a">, I32BitEnumAttrCaseBit<"B", 1, "b">]> {
  let separator = ", ";
}
def Own : I32EnumAttr<"Own", "own", [I32EnumAttrCase<"One", 1, "one">]> {
  let parameterParser = "$_parser.parseKeyword(\"one\") ? ::mlir::FailureOr<Own>() : Own::One";
}
}
def Modern : I32BitEnum<"Modern", "modern", [I32BitEnumCaseBit<"A", 0, "a">, I32BitEnumCaseBit<"B", 1, "b">]> {
  let cppNamespace = "::t";
}
def ColorAttr : EnumAttr<T_Dialect, Color, "color">;
def ModernAttr : EnumAttr<T_Dialect, Modern, "modern"> { let assemblyFormat = "`<` $value `>`"; }
def Enums : A<"Enums", (ins EnumParameter<Bars>:$bars, EnumParameter<Commas>:$commas, EnumParameter<Own>:$own),
              "`<` $bars `:` $commas `:` $own `>`">;

def Single : AttrDef<T_Dialect, "Single"> { let mnemonic = "single"; }
def Empty : A<"Empty", (ins), "`x` `->`">;
def Pair : A<"Pair", (ins "int":$first, "unsigned":$second_one), "`<` params `>`"> {
  let summary = "two numbers";
  let description = [{ The first is less than the second. \}];
  let genVerifyDecl = 1;
  let builders = [
    AttrBuilder<(ins "char":$first, CArg<"bool", "false">:$far), [{ return $_get($_ctxt, first, first + (far ? 9 : 1)); }]>,
    AttrBuilderWithInferredContext<(ins "::mlir::IntegerAttr":$both), [{
      return $_get(both.getContext(), 0, both.getInt()); // a comment
    }], "::mlir::Attribute">,
    AttrBuilder<(ins "::llvm::StringRef":$text)>];
}
def Widened : A<"Widened", (ins "int":$n), "`<` $n `>`"> {
  let builders = [AttrBuilder<(ins "int":$n, CArg<"int", "100">:$most), [{ return $_get($_ctxt, std::min(n, most)); }]>];
}
def Spaces : A<"Spaces", (ins "int":$a, "int":$b, "int":$c),
               "`<` `k` `(` $a `)` `` `,` ` ` $b ` ` `:` `[` `\\n` $c `]` `->` `?` `*` `...` `{` `+` `}` `=` `k` `` `(` `)` `>`">;
def Stored : A<"Stored", (ins StringRefParameter<>:$text, ArrayRefParameter<"int64_t">:$numbers,
                              ArrayRefParameter<"::mlir::Type">:$types, APIntParameter<"">:$wide),
               "`<` $text `[` $numbers `]` `(` $types `)` $wide `>`">;
def Nested : A<"Nested", (ins Pair:$pair, Pair:$full, "::mlir::Attribute":$any, AnyTypeOf<[I32, F32]>:$type, "::mlir::AffineMap":$map),
               "`<` $pair `,` qualified($full) `,` $any `,` $type `,` $map `>`">;
def Items : ArrayOfAttr<T_Dialect, "Items", "items", "PairAttr">;
def Doubled : AttrParameter<"int", "", "int64_t"> {
  let cppStorageType = "unsigned";
  let convertFromStorage = "$_self * 2";
  let parser = "::mlir::FieldParser<unsigned>::parse($_parser)";
  let printer = "$_printer << $_self / 2";
  let comparator = "$_lhs / 2 == $_rhs / 2";
}
def Converted : A<"Converted", (ins Doubled:$n, DefaultValuedParameter<"::mlir::Type", "$_builder.getI32Type()">:$type,
                                    Five:$unspelled), "`<` $n (`as` $type^)? `>`">;

def Required : A<"Required", (ins "int":$a, "int":$b), "`<` struct(params) `>`">;
def Mixed : A<"Mixed", (ins Five:$a, "int":$b, Five:$c, "int":$d, Pair:$e),
              "`<` struct($a, $b, custom<Negated>($c), custom<Negated>($d), qualified($e)) `>`">;
def Sparse : A<"Sparse", (ins Five:$a, StringRefParameter<"", [{""}]>:$b), "(`<` struct(params)^ `>`)?">;
def Bare : A<"Bare", (ins Five:$a, Five:$b), "struct(params)">;
def Listed : A<"Listed", (ins Flag:$a, "int":$b, MaybeInt:$c, MaybeInt:$d), "`<` params `>`">;
def Groups : A<"Groups", (ins Five:$a, Five:$b, Five:$c, MaybeInt:$d, Flag:$e),
               "`<` (`a` $a^ (`b` $b^)?):(`none`)? (`default`):(`c` $c^)? `:` ($d^ `d`)? `:` $e `>`">;
def Customs : A<"Customs", (ins "int":$a, "int":$b, MaybeInt:$c, OptionalParameter<"int">:$d),
                [{`<` $a custom<Sum>($b, ref($a), "$_builder.getIndexAttr(7).getInt()") (`c` $c^)? (custom<Plus>($d)^)? `>`}]>;

def Tagged : A<"Tagged", (ins "int":$n, AttributeSelfTypeParameter<"">:$type), "`<` params `>`",
              [DeclareAttrInterfaceMethods<TypedAttrInterface>]>;
def Shaped : A<"Shaped", (ins AttributeSelfTypeParameter<"", "::mlir::ShapedType">:$type, "int":$n),
               "`<` custom<Rank>($n, ref($type)) `>`", [TypedAttrInterface]>;
def Aliased : A<"Aliased", (ins "int":$n), "`<` $n `>`"> { let genMnemonicAlias = 1; }
def Named : A<"Named", (ins "int":$n), "`<` $n `>`", [
  DeclareAttrInterfaceMethods<OpAsmAttrInterface, ["getAlias"]>,
  NativeAttrTrait<"Twice", "int twice() const;", "int $cppClass::twice() const { return 2 * getN(); }">]> {
  let extraClassDeclaration = "int thrice() const;";
  let extraClassDefinition = "int $cppClass::thrice() const { return twice() + getImpl()->n; }";
}
def Hidden : AttrDef<T_Dialect, "Hidden"> {
  let attrName = "t.hidden";
  let parameters = (ins "int":$n);
  let storageNamespace = "impl";
  let storageClass = "Secret";
  let hasStorageCustomConstructor = 1;
  let genAccessors = 0;
}

def Scalar : TypeDef<T_Dialect, "Scalar"> { let mnemonic = "scalar"; }
def Vec : TypeDef<T_Dialect, "Vec"> {
  let mnemonic = "vec";
  let parameters = (ins "unsigned":$size, AnyTypeOf<[AnyInteger, Scalar], "a \\\"number\\\"">:$element, OptionalParameter<"ColorAttr">:$color);
  let assemblyFormat = "`<` $size `of` $element (`,` $color^)? `>`";
  let genVerifyDecl = 1;
}
def Manual : TypeDef<T_Dialect, "Manual"> {
  let mnemonic = "manual";
  let parameters = (ins "int":$n);
  let genStorageClass = 0;
  let hasCustomAssemblyFormat = 1;
  let genMnemonicAlias = 1;
}

// The reference cannot parse back all that it prints for these.
def Elided : A<"Elided", (ins Five:$a, Five:$b), "`<` $a `,` $b `>`">;
def AllElided : A<"AllElided", (ins Five:$a, Five:$b), "`<` params `>`">;
def Leading : A<"Leading", (ins Five:$a), "`<` ($a^ `k`)? `>`">;
def SameComma : A<"SameComma", (ins "int":$n, Five:$a, Five:$b), "`<` $n (`,` `a` `=` $a^)? (`,` `b` `=` $b^)? `>`">;
def Prefix : A<"Prefix", (ins Five:$a, "int":$n), "`<` `x` (`,` `a` $a^)? `,` $n `>`">;
def Unkeyed : A<"Unkeyed", (ins Five:$a, Five:$b), "`<` `x` (`,` $a^)? (`,` `b` `=` $b^)? `>`">;
def Keyword : A<"Keyword", (ins Five:$a), "`<` struct($a) ` ` `end` `>`">;
def CustomFirst : A<"CustomFirst", (ins Five:$a), "`<` (custom<Plus>($a)^ `k`):(`none`)? `>`">;
def RefAbsent : A<"RefAbsent", (ins Five:$a, "int":$b), [{`<` `x` (`a` $a^)? custom<Sum>($b, ref($a), "0") `>`}]>;
def Glued : A<"Glued", (ins OptionalParameter<"::mlir::Type">:$type, Five:$n, EnumParameter<Color>:$color, Five:$a, "int":$b),
              "`<` (`:` $type^)? (`n` $n^)? $color `[` (`a` $a^)? struct($b) `]` `>`">;
def Digits : A<"Digits", (ins Five:$a, "int":$b), "`<` (`a` $a^)? $b `>`">;
