// The ops of the stored files. Most have a format that one token does not settle.
include "Base.td"

def MiddleOp : TestOp<"middle", []> {
  let arguments = (ins I32:$a, Optional<I32>:$b, I32:$c);
  let assemblyFormat = "$a (`,` $b^)? `,` $c attr-dict";
}

def MaybeOp : TestOp<"maybe", []> {
  let arguments = (ins Optional<I32>:$a, I32:$b);
  let assemblyFormat = "$a $b `end` attr-dict";
}

def AllButLastOp : TestOp<"all_but_last", []> {
  let arguments = (ins Variadic<AnyType>:$a, AnyType:$b);
  let assemblyFormat = "$a `,` $b attr-dict `:` type($a) `,` type($b)";
}

def ZipOp : TestOp<"zip", [SameVariadicOperandSize]> {
  let arguments = (ins Variadic<I32>:$a, Variadic<I32>:$b);
  let assemblyFormat = "$a `,` $b attr-dict";
}

def ByTypesOp : TestOp<"by_types", [AttrSizedOperandSegments]> {
  let arguments = (ins Variadic<AnyType>:$a, Variadic<AnyType>:$b);
  let assemblyFormat = "$a `,` $b attr-dict `:` `(` type($a) `)` type($b)";
}

def CountedOp : TestOp<"counted", []> {
  let arguments = (ins OptionalAttr<I32Attr>:$count);
  let assemblyFormat = "($count^)? attr-dict";
}

def TwoNumbersOp : TestOp<"two_numbers", []> {
  let arguments = (ins OptionalAttr<I32Attr>:$a, I32Attr:$b);
  let assemblyFormat = "(`,` $a^)? `,` $b attr-dict";
}

def MixedOp : TestOp<"mixed", []> {
  let arguments = (ins OptionalAttr<I32Attr>:$a, OptionalAttr<StrAttr>:$b, OptionalAttr<BoolAttr>:$c);
  let assemblyFormat = "($a^)? ($b^)? ($c^)? `end` attr-dict";
}

def ShortOp : TestOp<"short", []> {
  let arguments = (ins OptionalAttr<PointAttr>:$a, OptionalAttr<SpeedAttr>:$b, OptionalAttr<DenseI32ArrayAttr>:$c);
  let assemblyFormat = "($a^)? `at` oilist(`speed` $b) ($c^)? attr-dict";
}

def TypesOp : TestOp<"types", []> {
  let results = (outs Variadic<AnyType>:$r); let arguments = (ins );
  let assemblyFormat = "`[` type($r) `]` attr-dict";
}

def BodiesOp : TestOp<"bodies", []> {
  let regions = (region VariadicRegion<AnyRegion>:$r); let arguments = (ins I32:$a);
  let assemblyFormat = "$r `,` $a attr-dict";
}

def FieldsOp : TestOp<"fields", [AttrSizedOperandSegments]> {
  let arguments = (ins Variadic<I32>:$a, Optional<I32>:$b, DefaultValuedAttr<I32Attr, "4">:$c, Signal:$d, I64Prop:$e, ArrayProp<StringProp>:$f, UnitProp:$g);
  let assemblyFormat = "`(` operands `)` $d prop-dict attr-dict `:` type(operands)";
}

def LastOp : TestOp<"last", []> {
  let arguments = (ins Variadic<I32>:$a);
  let assemblyFormat = "$a attr-dict";
}

def ShortLastOp : TestOp<"short_last", []> {
  let arguments = (ins OptionalAttr<PointAttr>:$a);
  let assemblyFormat = "attr-dict ($a^)?";
}

def NumbersOp : TestOp<"numbers", []> {
  let arguments = (ins OptionalAttr<I32Attr>:$a, F32Attr:$b);
  let assemblyFormat = "(`,` $a^)? `,` $b attr-dict";
}

def BodyOrNotOp : TestOp<"body_or_not", []> {
  let regions = (region AnyRegion:$r); let arguments = (ins );
  let assemblyFormat = "($r^)? attr-dict";
}

def ConstantOp : TestOp<"constant", []> {
  let arguments = (ins AnyAttr:$a);
  let assemblyFormat = "attr-dict $a";
}
