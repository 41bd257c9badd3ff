// Rare combinations.
include "Base.td"

def UncheckedOp : TestOp<"unchecked"> {
  let arguments = (ins TypeConstraint<?>:$free, I32:$bound,
                       Type<CPred<"$_self.isF32()">, "">:$nameless);
  let results = (outs Type<And<[]>, "anything">:$any, Type<Neg<Or<[]>>, "all">:$all,
                      Type<Or<[I1.predicate, And<[I8.predicate, TruePred]>]>, "100% {small}">:$small);
  let regions = (region Region<?>:$unchecked, SizedRegion<1>:$checked);
}

def Narrow : Type<CPred<"$_self.isInteger(1)">, "one bit, not {{::mlir::isa<::mlir::FloatType>($_self)}} floats">;
def Short : ConfinedAttr<StrAttr, [AttrConstraint<
  CPred<"::llvm::cast<::mlir::StringAttr>($_self).size() < 3">,
  "shorter than {{1 + 2}} letters">]>;

def ComputedSummaryOp : TestOp<"computed_summary", [
    PredOpTrait<"{{$_op.getNumOperands()}} is below 3", CPred<"$_op.getNumOperands() < 3">>]> {
  let arguments = (ins Variadic<Narrow>:$bits, Short:$word);
}

def RepeatedTraitsOp : TestOp<"repeated_traits", [
    Commutative, TraitList<[Commutative, SameTypeOperands]>, SameOperandsAndResultType,
    InferTypeOpInterface, ParentOneOf<["HolderOp", "::mlir::ModuleOp"]>]> {
  let arguments = (ins AnyType:$a, AnyType:$b);
  let results = (outs AnyType:$c);
}

def HolderOp : TestOp<"holder", [SingleBlock, NoTerminator]> {
  let regions = (region VariadicRegion<AnyRegion>:$bodies);
  let assemblyFormat = "regions attr-dict-with-keyword";
}

def BuildableListOp : TestOp<"buildable_list"> {
  let arguments = (ins Variadic<I32>:$inputs);
  let results = (outs I32:$a, I1:$b);
  let assemblyFormat = "$inputs attr-dict";
}

def OnlyListsOp : TestOp<"only_lists"> {
  let arguments = (ins Variadic<AnyType>:$inputs);
  let results = (outs Variadic<AnyType>:$outputs);
  let assemblyFormat = "$inputs attr-dict `:` type(operands) `->` type(results)";
}

def BuildableAllOp : TestOp<"buildable_all"> {
  let arguments = (ins I32:$a, F32:$b, Index:$c);
  let assemblyFormat = "`(` operands `)` attr-dict";
}

def SameSizeFormatOp : TestOp<"same_size_format", [SameVariadicOperandSize]> {
  let arguments = (ins Variadic<I32>:$keys, Variadic<F32>:$values);
  let assemblyFormat = "`[` $keys `]` `[` $values `]` attr-dict";
  // Its complaint about uneven groups comes before that of generated code.
  let hasRegionVerifier = 1;
}

def MatchingListsOp : TestOp<"matching_lists", [
    RangedTypesMatchWith<"the outputs are the inputs", "inputs", "outputs", "$_self">]> {
  let arguments = (ins Variadic<AnyType>:$inputs);
  let results = (outs Variadic<AnyType>:$outputs);
  let assemblyFormat = "attr-dict ($inputs^ `:` type($inputs))?";
}

def OptionalResultOp : TestOp<"optional_result"> {
  let results = (outs Optional<I32>:$token);
  let assemblyFormat = "attr-dict `:` type($token)";
}

def ResultsAnchorOp : TestOp<"results_anchor"> {
  let results = (outs Variadic<AnyType>:$outputs);
  let assemblyFormat = "attr-dict (`->` qualified(type($outputs))^)?";
}

def BareEnumOp : TestOp<"bare_enum"> {
  let arguments = (ins Signal:$signal, DefaultValuedAttr<Color, "Color::Green">:$color,
                       ConfinedAttr<Color, [IntMaxValue<1>]>:$limited);
  let assemblyFormat = "$signal `,` $color `,` $limited attr-dict";
}

def DefaultOutsideGroupOp : TestOp<"default_outside_group"> {
  let arguments = (ins DefaultValuedAttr<I64Attr, "2">:$a,
                       DefaultValuedAttr<SpeedAttr, "Speed::Fast">:$b,
                       DefaultValuedAttr<I32Attr, "3">:$c,
                       DefaultValuedAttr<FlagsAttr, "Flags::Exact">:$d);
  let assemblyFormat = "$a $b ($c^)? `,` (`d` qualified($d)^)? attr-dict";
}

def MoreLiteralsOp : TestOp<"more_literals"> {
  let arguments = (ins UnitAttr:$a, UnitAttr:$b, UnitAttr:$c, OptionalAttr<ArrayAttr>:$d);
  let assemblyFormat = "(`->` $a^)? (`...` $b^)? (`?` `*` $c^)? (`<` $d^ `>`)? attr-dict";
}

def NestedClausesOp : TestOp<"nested_clauses", [AttrSizedOperandSegments]> {
  let arguments = (ins Optional<I32>:$low, Optional<I32>:$high, UnitAttr:$flag,
                       VariadicOfVariadic<I32, "sizes">:$groups, DenseI32ArrayAttr:$sizes);
  let assemblyFormat = [{
    oilist(`from` $low (`to` $high^)? | `flag` `(` $flag `)`) `:` $groups attr-dict
  }];
}

def BuilderNamesOp : TestOp<"builder_names"> {
  let arguments = (ins I32:$value, I32Attr:$index, OptionalAttr<I32Attr>:$state,
                       I32:$op, UnitAttr:$print_all);
  let results = (outs I32:$res, I32:$kind);
  let assemblyFormat = "$value $op attr-dict";
}

def AttrsOnlyOp : TestOp<"attrs_only", [SameOperandsAndResultType]> {
  let arguments = (ins DefaultValuedAttr<BoolAttr, "false">:$early, Variadic<I32>:$inputs,
                       DefaultValuedOptionalAttr<F32Attr, "1.0">:$ratio,
                       DefaultValuedAttr<FlatSymbolRefAttr, "\"main\"">:$callee);
  let results = (outs I32:$out);
}

def TextAttr : Attr<CPred<"::llvm::isa<::mlir::StringAttr>($_self)">, "text"> {
  let storageType = "::mlir::StringAttr";
  let returnType = "std::string";
  let convertFromStorage = "shout($_self.getValue())";
  let constBuilderCall = "$_builder.getStringAttr(shout($0))";
}

def StaticHelpersOp : TestOp<"static_helpers"> {
  let arguments = (ins TextAttr:$a, OptionalAttr<TextAttr>:$b,
                       DefaultValuedAttr<TextAttr, "\"c\"">:$c,
                       DefaultValuedAttr<I32Attr, "defaultCount()">:$d, I32:$input);
  let assemblyFormat = "$a $input attr-dict";
}

def OwnDictionaryOp : TestOp<"own_dictionary"> {
  let arguments = (ins I64Prop:$count, I64Prop:$twice);
  let assemblyFormat = "prop-dict attr-dict";
  let extraClassDeclaration = [{
    static ::mlir::ParseResult parseProperties(::mlir::OpAsmParser &parser,
                                               ::mlir::OperationState &state) {
      Properties &stored = state.getOrAddProperties<Properties>();
      return ::mlir::failure(parser.parseInteger(stored.count) || parser.parseInteger(stored.twice));
    }
    static void printProperties(::mlir::MLIRContext *, ::mlir::OpAsmPrinter &printer,
                                const Properties &stored, ::llvm::ArrayRef<::llvm::StringRef>) {
      printer << stored.count << ' ' << stored.twice;
    }
  }];
}

def CustomDictionaryOp : TestOp<"custom_dictionary"> {
  let arguments = (ins I32Attr:$count);
  let assemblyFormat = "custom<Count>(prop-dict) attr-dict";
}

// A user's builder hands the state to generated code, and back.
def StateOp : TestOp<"state", [AttrSizedOperandSegments]> {
  let arguments = (ins Variadic<I32>:$a, Variadic<I32>:$b, OptionalAttr<I32Attr>:$count,
                       DefaultValuedProp<StringProp, "\"a text too long to be stored inline\"">:$text);
  let builders = [
    OpBuilder<(ins "::mlir::ValueRange":$a, "bool":$before), [{
      $_state.getOrAddProperties<Properties>().count = $_builder.getI32IntegerAttr(1);
      build($_builder, $_state, a, a, nullptr);
    }]>,
    OpBuilder<(ins "::mlir::ValueRange":$b, "char":$after), [{
      build($_builder, $_state, b, b, nullptr);
      $_state.getOrAddProperties<Properties>().text += "!";
    }]>
  ];
}

// Where the operands are missing, the error points to their place.
def OperandsLastOp : TestOp<"operands_last"> {
  let arguments = (ins AnyType:$a);
  let assemblyFormat = "`(` type(operands) `)` attr-dict operands";
}
