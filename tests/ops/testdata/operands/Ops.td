// Operands, results, regions and successors: their counts, accessors and
// constraints, and traits that are predicates.
include "Base.td"

def FixedOp : TestOp<"fixed"> {
  let arguments = (ins I32:$lhs, AnyFloat:$rhs_value, TensorOf<[I32, F32]>:$data,
                       BoxType:$box);
  let results = (outs AnyTypeOf<[I1, Index], "flag or \"index\"">:$first,
                      VectorOfLengthAndType<[2], [F32]>:$second);
}

def UnnamedOp : TestOp<"unnamed"> {
  let arguments = (ins I32, F32);
  let results = (outs I64, AnyType);
}

def OneVariadicOp : TestOp<"one_variadic"> {
  let arguments = (ins F32:$head, Variadic<AnyInteger>:$middle, Index:$tail);
  let results = (outs I1:$flag, Variadic<AnyFloat>:$values, I64:$last);
}

def OnlyVariadicOp : TestOp<"only_variadic"> {
  let arguments = (ins Variadic<AnyType>:$inputs);
  let results = (outs Variadic<AnyType>:$outputs);
}

def OneOptionalOp : TestOp<"one_optional"> {
  let arguments = (ins Optional<I32>:$maybe, F32:$always);
  let results = (outs Optional<AnyFloat>:$output);
}

def SameSizeOp : TestOp<"same_size", [SameVariadicOperandSize, SameVariadicResultSize]> {
  let arguments = (ins Variadic<I32>:$keys, Index:$between, Variadic<F32>:$values);
  let results = (outs I1:$flag, Variadic<I32>:$left, Variadic<F32>:$right);
}

def OperandSegmentsOp : TestOp<"operand_segments", [AttrSizedOperandSegments]> {
  let arguments = (ins Variadic<I32>:$many, F32:$one, Optional<Index>:$maybe,
                       OptionalAttr<I32Attr>:$after, OptionalAttr<I32Attr>:$zone);
  let assemblyFormat = "`[` $many `]` $one (`,` $maybe^)? attr-dict";
}

def ResultSegmentsOp : TestOp<"result_segments", [AttrSizedResultSegments]> {
  let results = (outs Variadic<AnyInteger>:$many, F32:$one, Optional<Index>:$maybe);
  let assemblyFormat = "`[` type($many) `]` (`,` type($maybe)^)? attr-dict";
}

def BothSegmentsOp : TestOp<"both_segments",
    [AttrSizedResultSegments, AttrSizedOperandSegments]> {
  let arguments = (ins Optional<I32>:$a, Variadic<AnyType>:$b, I32Attr:$position,
                       DefaultValuedAttr<I32Attr, "1">:$step);
  let results = (outs Optional<I32>:$c, Variadic<AnyType>:$d);
  let assemblyFormat = "`(` operands `)` attr-dict `:` functional-type(operands, results)";
}

def GroupsOp : TestOp<"groups"> {
  let arguments = (ins VariadicOfVariadic<AnyInteger, "group_sizes">:$groups,
                       DenseI32ArrayAttr:$group_sizes);
  let assemblyFormat = "$groups attr-dict `:` type($groups)";
}

def GroupsAndMoreOp : TestOp<"groups_and_more", [AttrSizedOperandSegments]> {
  let arguments = (ins Variadic<F32>:$others, VariadicOfVariadic<I32, "sizes">:$groups,
                       DenseI32ArrayAttr:$sizes);
  let assemblyFormat = "`[` $others `]` (`groups` $groups^)? attr-dict";
}

def RegionsOp : TestOp<"regions", [NoTerminator]> {
  let regions = (region AnyRegion:$any, SizedRegion<1>:$one_block, MaxSizedRegion<1>);
}

def VariadicRegionsOp : TestOp<"variadic_regions"> {
  let arguments = (ins I32:$input, DefaultValuedAttr<I32Attr, "1">:$weight);
  let regions = (region MinSizedRegion<1>:$first, VariadicRegion<SizedRegion<1>>:$rest);
  let assemblyFormat = "$input attr-dict-with-keyword $first `and` $rest";
}

def Unparameterized : Successor<CPred<"$_self->getNumArguments() == 0">,
                                "block without arguments">;

def JumpOp : TestOp<"jump", [Terminator]> {
  let successors = (successor AnySuccessor:$target);
  let assemblyFormat = "$target attr-dict";
}

def SwitchOp : TestOp<"switch", [Terminator]> {
  let arguments = (ins I32:$selector, OptionalAttr<I32Attr>:$hint);
  let successors = (successor Unparameterized:$unparameterized,
                              VariadicSuccessor<AnySuccessor>:$cases);
  let assemblyFormat = "$selector $unparameterized `[` $cases `]` attr-dict";
}

def ForkOp : TestOp<"fork", [Terminator]> {
  let successors = (successor AnySuccessor:$left, Unparameterized:$unparameterized);
  let assemblyFormat = "successors attr-dict";
}

def PredicatesOp : TestOp<"predicates", [
    AllElementTypesMatch<["a", "b", "out"]>,
    AllShapesMatch<["a", "out"]>,
    TypeIs<"scale", I32>,
    PredOpTrait<"the first two agree", TCopVTEtAreSameAt<[0, 1]>>,
    PredOpTrait<"the limit is small", CPred<"$limit < 10">>,
    PredOpTrait<"it is not odd", Neg<Or<[CPred<"getLimit() == 3">,
                                         CPred<"$_op.hasAttr(\"odd\")">]>>>]> {
  let arguments = (ins AnyRankedTensor:$a, AnyShaped:$b, AnyType:$scale, I32Attr:$limit);
  let results = (outs AnyRankedTensor:$out);
}

def RangePredicatesOp : TestOp<"range_predicates", [
    AttrSizedOperandSegments,
    PredOpTrait<"there are at most two", CPred<"$many.size() <= 2">>,
    OptionalTypesMatchWith<"the seed matches", "out", "seed", "$_self">]> {
  let arguments = (ins Variadic<AnyType>:$many, Optional<AnyType>:$seed);
  let results = (outs AnyType:$out);
}

// The order of native traits decides which of their errors comes first.
def NativeTraitsOp : TestOp<"native_traits", [
    SameOperandsElementType, Commutative, ElementwiseMappable,
    SameOperandsAndResultShape, HasParent<"ScopeOp">]> {
  let arguments = (ins AnyShaped:$lhs, AnyShaped:$rhs);
  let results = (outs AnyShaped:$out);
}

def ScopeOp : TestOp<"scope", [NoRegionArguments, SingleBlock, NoTerminator]> {
  let regions = (region AnyRegion:$content);
  let assemblyFormat = "$content attr-dict";
}
