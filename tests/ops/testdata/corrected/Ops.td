// Ops for which mlir-tblgen's code compiles and is wrong.
include "Base.td"

def InferAfterVariadicOp : TestOp<"infer_after_variadic", [AllTypesMatch<["sample", "out"]>]> {
  let arguments = (ins Variadic<I32>:$rest, AnyType:$sample);
  let results = (outs AnyType:$out);
}

def UnevenOp : TestOp<"uneven", [SameVariadicOperandSize]> {
  let arguments = (ins Variadic<I32>:$left, Variadic<I32>:$right);
}

def SingleSegmentOp : TestOp<"single_segment", [AttrSizedOperandSegments]> {
  let arguments = (ins I32:$one, Variadic<I32>:$many, Optional<I32>:$maybe);
}

def SizesInDictionaryOp : TestOp<"sizes_in_dictionary", [AttrSizedOperandSegments]> {
  let arguments = (ins Variadic<I32>:$left, Variadic<I32>:$right);
  let assemblyFormat = "`(` operands `)` prop-dict attr-dict `:` type(operands)";
}

def StrippedOp : TestOp<"stripped"> {
  let arguments = (ins OptionalAttr<PointAttr>:$point);
  let assemblyFormat = "($point^)? `end` attr-dict";
}

def StrippedClauseOp : TestOp<"stripped_clause"> {
  let arguments = (ins OptionalAttr<SpeedAttr>:$speed);
  let assemblyFormat = "oilist(`speed` $speed) attr-dict";
}

def NoTypesOp : TestOp<"no_types"> {
  let results = (outs Variadic<AnyType>:$outputs);
  let assemblyFormat = "`[` type($outputs) `]` attr-dict";
}

def BeforeDictionaryOp : TestOp<"before_dictionary"> {
  let arguments = (ins OptionalAttr<I32Attr>:$count);
  let assemblyFormat = "($count^)? attr-dict";
}

def SeveralBitsOp : TestOp<"several_bits"> {
  let arguments = (ins Signal:$signal);
  let assemblyFormat = "$signal attr-dict";
}

def EndOp : TestOp<"end", [Terminator]>;

def RegionFirstOp : TestOp<"region_first", [SingleBlockImplicitTerminator<"EndOp">]> {
  let regions = (region AnyRegion:$body);
  let assemblyFormat = "($body^ `done`)? attr-dict-with-keyword";
}

def BesideListOp : TestOp<"beside_list", [SameOperandsAndResultType]> {
  let arguments = (ins AnyType:$first, Variadic<AnyType>:$rest);
  let results = (outs AnyType:$out);
  let assemblyFormat = "$first `(` $rest `:` type($rest) `)` attr-dict `->` type($out)";
}

def FromListOp : TestOp<"from_list", [SameOperandsAndResultType]> {
  let arguments = (ins Variadic<AnyType>:$inputs);
  let results = (outs AnyType:$out);
  let assemblyFormat = "$inputs attr-dict `:` type($inputs)";
}
