// Native properties, alone and beside attributes.
include "Base.td"

def ScalarsOp : TestOp<"scalars"> {
  let arguments = (ins I32Prop:$small, I64Prop:$big_number, StringProp:$text,
                       BoolProp:$flag, UnitProp:$marked, IntProp<"uint8_t">:$byte);
  let assemblyFormat = "$small $big_number $text $flag $marked $byte attr-dict";
}

def NoFormatOp : TestOp<"no_format"> {
  let arguments = (ins I64Prop:$count, I32:$input, StrAttr:$label,
                       DefaultValuedProp<StringProp, "\"x\"">:$text);
  let results = (outs I32:$output);
}

def DefaultsOp : TestOp<"defaults"> {
  let arguments = (ins DefaultValuedProp<I64Prop, "3">:$count,
                       DefaultValuedProp<StringProp, "\"none\"">:$text,
                       DefaultValuedProp<BoolProp, "true">:$flag, UnitProp:$marked,
                       DefaultValuedProp<IntArrayProp<I32Prop>, "::llvm::ArrayRef<int32_t>{}",
                                         "::llvm::SmallVector<int32_t>{}">:$sizes);
  let assemblyFormat = [{
    ($count^)? (`text` $text^)? (`flag` $flag^):(`default`)? (`marked` $marked^)?
    ($sizes^)? attr-dict
  }];
}

def ArraysOp : TestOp<"arrays"> {
  let arguments = (ins IntArrayProp<I64Prop>:$numbers, ArrayProp<StringProp>:$words,
                       ArrayProp<ArrayProp<I32Prop>>:$rows,
                       ArrayProp<OptionalProp<I32Prop>>:$holes);
  let assemblyFormat = "$numbers $words $rows $holes attr-dict";
}

def OptionalsOp : TestOp<"optionals"> {
  let arguments = (ins OptionalProp<I64Prop>:$count, OptionalProp<StringProp>:$text,
                       OptionalProp<I32Prop, 0>:$wrapped, OptionalProp<UnitProp>:$marked,
                       OptionalProp<OptionalProp<I32Prop>>:$nested);
  let assemblyFormat = "($count^)? `,` $text (`wrapped` $wrapped^)? $marked $nested attr-dict";
}

def Positive : ConfinedProp<I64Prop, CPred<"$_self > 0">, "positive number">;

def ConfinedOp : TestOp<"confined", [
    PredOpTrait<"the limit is not below the count", CPred<"getLimit() >= getCount()">>]> {
  let arguments = (ins Positive:$count, I32:$input, DefaultValuedProp<Positive, "9">:$limit,
                       ConfinedAttr<I32Attr, [IntPositive]>:$attribute,
                       ArrayProp<Positive>:$list, OptionalProp<Positive>:$maybe,
                       ConfinedProp<StringProp, CPred<"!$_self.empty()">>:$text,
                       ConstantProp<I32Prop, "1">:$one);
  let assemblyFormat = "$input prop-dict attr-dict";
}

def StoredAsAttr : EnumPropWithAttrForm<Speed, SpeedAttr> {
  let storeInCustomAttribute = 1;
}
def DefaultFlags : NamedEnumPropWithAttrForm<Flags, "flags", FlagsAttr> {
  let defaultValue = "Flags::None";
}

def EnumsOp : TestOp<"enums"> {
  let arguments = (ins EnumProp<Speed>:$speed, NamedEnumProp<Speed, "limit">:$limit,
                       StoredAsAttr:$stored, DefaultFlags:$flags,
                       OptionalProp<EnumProp<Speed>>:$maybe);
  let assemblyFormat = "$speed $limit $stored ($flags^)? (`or` $maybe^)? attr-dict";
}

def DictionaryOp : TestOp<"dictionary"> {
  let arguments = (ins I64Prop:$shown, I32Attr:$shown_attr, I64Prop:$count,
                       DefaultValuedProp<I32Prop, "5">:$step, UnitProp:$marked,
                       StrAttr:$label, OptionalAttr<I32Attr>:$maybe,
                       DefaultValuedAttr<I32Attr, "1">:$scale, UnitAttr:$flag);
  let assemblyFormat = "$shown $shown_attr prop-dict attr-dict";
}

def AttrDictionaryOp : TestOp<"attr_dictionary"> {
  let arguments = (ins OptionalAttr<I32Attr>:$maybe,
                       DefaultValuedOptionalAttr<I32Attr, "2">:$scale);
  let assemblyFormat = "prop-dict attr-dict-with-keyword";
}

def EmptyDictionaryOp : TestOp<"empty_dictionary"> {
  let assemblyFormat = "prop-dict attr-dict";
}

def SegmentsOp : TestOp<"segments", [AttrSizedOperandSegments, AttrSizedResultSegments]> {
  let arguments = (ins Variadic<I32>:$many, I64Prop:$zone, Optional<F32>:$maybe,
                       OptionalAttr<I32Attr>:$quota, StringProp:$area);
  let results = (outs Variadic<AnyType>:$left, Variadic<AnyType>:$right);
  let assemblyFormat = [{
    `[` $many `]` $maybe $zone $area attr-dict `:` `[` type($left) `]` `[` type($right) `]`
  }];
}

def ClausesOp : TestOp<"clauses"> {
  let arguments = (ins UnitProp:$nowait, OptionalProp<I64Prop>:$count,
                       DefaultValuedProp<I32Prop, "1">:$level);
  let assemblyFormat = "oilist(`nowait` $nowait | `count` $count | `level` $level) attr-dict";
}

def CustomOp : TestOp<"custom"> {
  let arguments = (ins I64Prop:$count, IntArrayProp<I64Prop>:$list,
                       DefaultValuedProp<I64Prop, "0">:$extra);
  let assemblyFormat = [{
    custom<Doubled>($count) custom<Counted>(ref($count), $list)
    (`extra` custom<Doubled>($extra)^)? attr-dict
  }];
}

// Every snippet is its own, and some call static functions of Ops.cpp.
def SpanProp : Property<"Span", "span", "int"> {
  let convertFromStorage = "$_storage.length";
  let assignToStorage = "$_storage.length = $_value";
  let convertToAttribute = "return spanToAttribute($_ctxt, $_storage);";
  let convertFromAttribute = [{
    auto number = ::llvm::dyn_cast<::mlir::IntegerAttr>($_attr);
    if (!number)
      return $_diag() << "a span is a number, not " << $_attr;
    $_storage.length = number.getValue().getSExtValue();
    return ::mlir::success();
  }];
  let hashProperty = "::llvm::hash_value($_storage.length % 2)";
  let parser = "if ($_parser.parseStar() || $_parser.parseInteger($_storage.length)) return ::mlir::failure();";
  let printer = "$_printer << '*' << $_storage";
  let writeToMlirBytecode = "$_writer.writeAttribute(spanToAttribute($_ctxt, $_storage))";
  let readFromMlirBytecode = [{
    ::mlir::IntegerAttr number;
    if (::mlir::failed($_reader.readAttribute(number)))
      return ::mlir::failure();
    $_storage.length = number.getInt();
  }];
  let defaultValue = "1";
  let storageTypeValueOverride = "Span{1}";
}

// No snippet is its own: all go through overloads for the type.
def WeightProp : Property<"Weight">;

def ThroughAttributeProp : Property<"int64_t"> {
  let writeToMlirBytecode = writeMlirBytecodeWithConvertToAttribute;
  let readFromMlirBytecode = readMlirBytecodeUsingConvertFromAttribute;
}

def OwnOp : TestOp<"own"> {
  let arguments = (ins WeightProp:$weight, ThroughAttributeProp:$plain, SpanProp:$span);
  let assemblyFormat = "$plain $span prop-dict attr-dict";
}

def OwnEncodingOp : TestOp<"own_encoding"> {
  let arguments = (ins I64Prop:$count);
  let useCustomPropertiesEncoding = 1;
  let assemblyFormat = "$count attr-dict";
}

def InferredOp : TestOp<"inferred", [InferTypeOpAdaptor]> {
  let arguments = (ins DefaultValuedProp<I32Prop, "8">:$width);
  let results = (outs AnyInteger:$out);
  let assemblyFormat = "$width attr-dict";
}
