// Attributes: kinds, wrappers, constraints, and their place in formats.
include "Base.td"
include "mlir/Interfaces/DerivedAttributeOpInterface.td"

#ifdef MLIR21
def IntPowerOf2 : AttrConstraint<CPred<"::llvm::cast<::mlir::IntegerAttr>($_self).getValue().isPowerOf2()">, "a power of two">;
defvar Origin = AnyAttr; // LocationAttr has no getter
#else
defvar Origin = LocationAttr;
#endif

def NothingOp : TestOp<"nothing">;

def IntegersOp : TestOp<"integers"> {
  let arguments = (ins I1Attr:$tiny, I32Attr:$medium, SI64Attr:$signed_long,
                       UI8Attr:$unsignedByte, IndexAttr:$index,
                       APIntAttr:$any_width, BoolAttr:$flag);
  let assemblyFormat = [{
    $tiny $medium $signed_long $unsignedByte $index $any_width $flag attr-dict
  }];
}

def ScalarsOp : TestOp<"scalars"> {
  let arguments = (ins F32Attr:$single, StrAttr:$text, TypeAttr:$kind,
                       TypeAttrOf<AnyFloat>:$real, AffineMapAttr:$map,
                       AnyAttr:$anything, UnitAttr:$marked);
  let assemblyFormat = "$single $text $kind `,` $real `,` $map $anything `,` attr-dict";
}

def AggregatesOp : TestOp<"aggregates"> {
  let arguments = (ins I64ArrayAttr:$list, DenseI64ArrayAttr:$dense,
                       I32ElementsAttr:$elements, DictionaryAttr:$table,
                       I64SmallVectorArrayAttr:$vector, TypeArrayAttr:$kinds);
  let assemblyFormat = "$list $dense $elements $table $vector $kinds attr-dict";
}

def SymbolsOp : TestOp<"symbols"> {
  let arguments = (ins SymbolNameAttr:$label, FlatSymbolRefAttr:$flat,
                       SymbolRefAttr:$nested, OptionalAttr<SymbolNameAttr>:$alias,
                       OptionalAttr<FlatSymbolRefAttr>:$fallback);
  let assemblyFormat = "$label $flat $nested (`or` $fallback^)? ($alias^)? attr-dict";
}

def OptionalsOp : TestOp<"optionals"> {
  let arguments = (ins OptionalAttr<I32Attr>:$count, OptionalAttr<StrAttr>:$text,
                       OptionalAttr<F64Attr>:$ratio, OptionalAttr<TypeAttr>:$kind,
                       OptionalAttr<DenseI32ArrayAttr>:$sizes,
                       OptionalAttr<UnitAttr>:$marked, OptionalAttr<AnyAttr>:$rest);
  let assemblyFormat = [{
    ($count^)? (`text` $text^)? (`ratio` $ratio^)? (`kind` $kind^)?
    (`sizes` $sizes^)? (`marked` $marked^)? attr-dict
  }];
}

def DefaultsOp : TestOp<"defaults"> {
  let arguments = (ins I32:$input, DefaultValuedAttr<I32Attr, "7">:$count,
                       DefaultValuedStrAttr<StrAttr, "none">:$text,
                       DefaultValuedAttr<BoolAttr, "true">:$flag,
                       DefaultValuedAttr<DenseI64ArrayAttr, "{1, 2}">:$sizes,
                       DefaultValuedAttr<I64ArrayAttr, "{}">:$list);
  let assemblyFormat = "$input (`count` $count^)? (`sizes` $sizes^)? attr-dict";
}

def OptionalDefaultsOp : TestOp<"optional_defaults"> {
  let arguments = (ins DefaultValuedOptionalAttr<I64Attr, "-1">:$count,
                       DefaultValuedOptionalStrAttr<StrAttr, "x">:$text,
                       DefaultValuedOptionalAttr<BoolAttr, "false">:$flag);
  let assemblyFormat = "(`count` $count^)? attr-dict";
}

// A default before an argument that has none cannot be a default argument.
def EarlyDefaultOp : TestOp<"early_default"> {
  let arguments = (ins DefaultValuedAttr<F32Attr, "0.5">:$ratio, I32:$input,
                       OptionalAttr<I8Attr>:$extra, StrAttr:$text,
                       DefaultValuedAttr<I16Attr, "2">:$late, UnitAttr:$last);
  let results = (outs I32:$output);
  let assemblyFormat = "$ratio $input $text attr-dict";
}

def TypeDefaultOp : TestOp<"type_default"> {
  let arguments = (ins
    DefaultValuedAttr<TypeAttr, "$_builder.getI32Type()">:$kind);
  let skipDefaultBuilders = 1;
  let builders = [OpBuilder<(ins), [{ /* The default applies. */ }]>];
  let assemblyFormat = "attr-dict";
}

def ConfinedOp : TestOp<"confined"> {
  let arguments = (ins
    ConfinedAttr<I32Attr, [IntMinValue<2>, IntMaxValue<9>]>:$zeta,
    ConfinedAttr<I64ArrayAttr, [ArrayMinCount<2>, IntArrayNthElemEq<0, 1>]>:$alpha,
    ConfinedAttr<OptionalAttr<I64Attr>, [IntPositive]>:$mid,
    OptionalAttr<ConfinedAttr<DenseI64ArrayAttr, [DenseArrayCount<2>]>>:$beta,
    ConfinedAttr<DefaultValuedAttr<I32Attr, "4">, [IntPowerOf2]>:$gamma,
    AnyAttrOf<[StrAttr, I32Attr]>:$omega);
}

// Predicates that name an operand cannot be shared between ops.
def OperandIndexAttr : ConfinedAttr<I32Attr, [AttrConstraint<
  CPred<"::llvm::cast<::mlir::IntegerAttr>($_self).getInt() < int64_t($inputs.size())">,
  "that is the \"index\" of an operand">]>;

def DependentOp : TestOp<"dependent"> {
  let arguments = (ins Variadic<I32>:$inputs, OperandIndexAttr:$which,
                       OptionalAttr<OperandIndexAttr>:$other);
}

def OwnAttrsOp : TestOp<"own_attrs"> {
  let arguments = (ins PointAttr:$short_form, PointAttr:$long_form,
                       OptionalAttr<PointAttr>:$maybe, OptionalAttr<PointAttr>:$first);
  let assemblyFormat = [{
    ($first^ `then`)? `at` $short_form qualified($long_form) (`or` $maybe^)? attr-dict
  }];
}

def TypedStringOp : TestOp<"typed_string"> {
  let arguments = (ins TypedStrAttr<I32>:$text, OptionalAttr<Origin>:$origin);
  let assemblyFormat = "$text attr-dict";
}

def EnumsOp : TestOp<"enums"> {
  let arguments = (ins Color:$color, Relation:$relation, Access:$access);
  let assemblyFormat = "$color $relation $access attr-dict";
}

def OptionalEnumsOp : TestOp<"optional_enums"> {
  let arguments = (ins OptionalAttr<Color>:$color,
                       DefaultValuedAttr<Relation, "Relation::Less">:$relation,
                       DefaultValuedOptionalAttr<Access, "Access::Read">:$access,
                       DefaultValuedAttr<Color, "Color::Blue">:$hidden);
  let assemblyFormat = [{
    ($color^)? `,` (`is` $relation^)? (`may` $access^)? attr-dict
  }];
}

def EnumAttrsOp : TestOp<"enum_attrs"> {
  let arguments = (ins SpeedAttr:$speed, OptionalAttr<SpeedAttr>:$limit,
                       DefaultValuedAttr<FlagsAttr, "Flags::None">:$flags,
                       DefaultValuedAttr<SpeedAttr, "Speed::Slow">:$hidden);
  let assemblyFormat = "$speed (`limit` $limit^)? (`flags` `` $flags^)? attr-dict";
}

def DerivedOp : TestOp<"derived"> {
  let arguments = (ins AnyType:$input, OptionalAttr<I32Attr>:$stored);
  DerivedTypeAttr element = DerivedTypeAttr<
    "return ::mlir::getElementTypeOrSelf(getInput());">;
  DerivedAttr use_count = DerivedAttr<"int64_t",
    "return getInput().hasOneUse() ? 1 : 2;", "$_builder.getI64IntegerAttr($_self)">;
  DerivedAttr in_context = DerivedAttr<"bool", "return true;",
    "::mlir::BoolAttr::get($_ctxt, $_self)">;
}

def UnconvertibleOp : TestOp<"unconvertible"> {
  DerivedAttr size = DerivedAttr<"int", "return 3;">;
}

def NamesOp : TestOp<"names.with_dots"> {
  let arguments = (ins I32Attr:$UpperFirst, I32Attr:$x_2d, I32Attr:$trailing_,
                       OptionalAttr<I32Attr>:$attr, OptionalAttr<I32Attr>:$name);
  let assemblyFormat = "attr-dict-with-keyword";
}
