// Each element of an assembly format, in each place where it may stand.
include "Base.td"

class FormatOp<string mnemonic, string format, list<Trait> traits = []>
    : TestOp<mnemonic, traits> {
  let assemblyFormat = format;
}

def LiteralsOp : FormatOp<"literals", [{
  `word` `->` `:` `,` `=` `<` `>` `(` `)` `[` `]` `{` `}` `?` `+` `*` `...`
  `a.b$c` `(` `x` `)` `y` `<` `z` `>` `_` `,` `[` `(` `w` attr-dict
}]>;

def WhitespaceOp : FormatOp<"whitespace", [{
  `` `(` ` ` $a `` `:` `` $b ` ` ` ` `)` `\n` `next` ` ` `(` `\n` $c `)` `` $d attr-dict
}]> {
  let arguments = (ins I32:$a, I32:$b, I32Attr:$c, I32:$d);
}

def EverythingOp : FormatOp<"everything", [{
  `(` operands `)` `[` successors `]` `(` regions `)` attr-dict `:` type(operands)
  `->` type(results)
}], [Terminator]> {
  let arguments = (ins I32:$first, Variadic<AnyType>:$rest);
  let results = (outs AnyType:$one, Variadic<AnyType>:$more);
  let regions = (region AnyRegion:$body, VariadicRegion<AnyRegion>:$bodies);
  let successors = (successor VariadicSuccessor<AnySuccessor>:$targets);
}

def MixedTypesOp : FormatOp<"mixed_types",
    "operands attr-dict `:` type($a) `,` type($b) `->` type($x) `,` type($y)"> {
  let arguments = (ins AnyType:$a, AnyType:$b);
  let results = (outs AnyType:$x, Variadic<AnyType>:$y);
}

def NamedOperandsOp : FormatOp<"named_operands",
    "$a `[` $b `]` attr-dict `:` type(operands)"> {
  let arguments = (ins AnyType:$a, Variadic<AnyType>:$b);
}

def FunctionalOp : FormatOp<"functional", [{
  $a `(` $b `)` attr-dict `:` functional-type($b, $y) `,` functional-type($a, $x)
}]> {
  let arguments = (ins AnyType:$a, Variadic<AnyType>:$b);
  let results = (outs AnyType:$x, Variadic<AnyType>:$y);
}

def OwnTypesOp : FormatOp<"own_types", [{
  $a $b `[` $c `]` attr-dict `:` type($a) qualified(type($b)) `[` type($c) `]`
  `->` type($x) (`and` type($y)^)?
}]> {
  let arguments = (ins BoxType:$a, BoxType:$b, Variadic<BoxType>:$c);
  let results = (outs BoxType:$x, Optional<BoxType>:$y);
}

def BuiltinTypesOp : FormatOp<"builtin_types",
    "$data attr-dict `:` type($data) `to` type($out)"> {
  let arguments = (ins AnyMemRef:$data);
  let results = (outs AnyRankedTensor:$out);
}

def OperandGroupsOp : FormatOp<"operand_groups", [{
  ($a^ `:` type($a))? (`with` `(` $b^ `:` type($b) `)`)? `,` ($c^)? attr-dict
  (`->` type($out)^)?
}], [AttrSizedOperandSegments]> {
  let arguments = (ins Optional<AnyType>:$a, Variadic<AnyType>:$b, Variadic<I32>:$c);
  let results = (outs Variadic<AnyType>:$out);
}

def TypeAnchorOp : FormatOp<"type_anchor", [{
  (`(` $a `:` type($a)^ `)`)? (`call` $b `:` functional-type($b, $out)^)? attr-dict
}], [AttrSizedOperandSegments]> {
  let arguments = (ins Optional<AnyType>:$a, Variadic<AnyType>:$b);
  let results = (outs Variadic<AnyType>:$out);
}

def ElseOp : FormatOp<"else", [{
  (`yes` $flag^):(`no`)? (`value` $a^):(`constant` $fallback)? attr-dict
}]> {
  let arguments = (ins UnitAttr:$flag, Optional<I32>:$a,
                       DefaultValuedAttr<I32Attr, "0">:$fallback);
}

def ElseAnchorOp : FormatOp<"else_anchor", [{
  (`off`):(`on` $flag^)? (`nothing`):($text^)? attr-dict
}]> {
  let arguments = (ins UnitAttr:$flag, OptionalAttr<StrAttr>:$text);
}

def NestedGroupsOp : FormatOp<"nested_groups", [{
  (`(` $a^ (`,` `step` $step^ (`exactly` $exact^)?)? `)`)? attr-dict
}]> {
  let arguments = (ins Optional<I32>:$a, OptionalAttr<I64Attr>:$step, UnitAttr:$exact);
}

def SpacedGroupsOp : FormatOp<"spaced_groups", [{
  (` ` `(` $a^ `)`)? (`\n` `b` `=` $b^)? (`` `<` $c^ `>`)? `end` ($d^ `+`)? attr-dict
}]> {
  let arguments = (ins Optional<I32>:$a, OptionalAttr<I32Attr>:$b,
                       OptionalAttr<StrAttr>:$c, UnitAttr:$d);
}

def RegionGroupsOp : FormatOp<"region_groups", [{
  ($first^)? (`else` $second^)? (`cases` $rest^)? attr-dict-with-keyword
}]> {
  let regions = (region AnyRegion:$first, AnyRegion:$second, VariadicRegion<AnyRegion>:$rest);
}

def EndOp : FormatOp<"end", "attr-dict ($values^ `:` type($values))?", [Terminator]> {
  let arguments = (ins Variadic<AnyType>:$values);
  let builders = [OpBuilder<(ins), [{ build($_builder, $_state, ::mlir::ValueRange()); }]>];
}

def ImplicitEndOp : FormatOp<"implicit_end", "$body (`else` $other^)? `,` $rest attr-dict",
    [SingleBlockImplicitTerminator<"EndOp">]> {
  let regions = (region AnyRegion:$body, AnyRegion:$other, VariadicRegion<AnyRegion>:$rest);
}

def ImplicitEndsOp : FormatOp<"implicit_ends", "regions attr-dict",
    [SingleBlockImplicitTerminator<"EndOp">]> {
  let regions = (region AnyRegion:$left, AnyRegion:$right);
}

def ClausesOp : FormatOp<"clauses", [{
  oilist(`if` `(` $condition `)`
       | `private` `(` $values `:` type($values) `)`
       | `nowait` $nowait
       | `count` $count
       | `color` `(` $color `)`
       | `level` `=` $level
       | `body` $body
  ) attr-dict-with-keyword
}], [AttrSizedOperandSegments]> {
  let arguments = (ins Optional<I1>:$condition, Variadic<AnyType>:$values,
                       UnitAttr:$nowait, OptionalAttr<I32Attr>:$count,
                       OptionalAttr<Color>:$color, DefaultValuedAttr<I64Attr, "1">:$level);
  let regions = (region AnyRegion:$body);
}

def TwoListsOp : FormatOp<"two_lists", [{
  oilist(`a` $a | `b` custom<Tag>($b)) `,` oilist(`c` $c `to` $d | `empty`) attr-dict
}]> {
  let arguments = (ins OptionalAttr<SpeedAttr>:$a, OptionalAttr<StrAttr>:$b,
                       Optional<I32>:$c, DefaultValuedAttr<I32Attr, "0">:$d);
}

def CustomOperandsOp : FormatOp<"custom_operands", [{
  custom<Operands>($one, $maybe, $many) `:`
  custom<Types>(type($one), type($maybe), type($many)) `->`
  custom<Types>(type($x), type($y), type($z)) attr-dict
}], [AttrSizedOperandSegments, AttrSizedResultSegments]> {
  let arguments = (ins AnyType:$one, Optional<AnyType>:$maybe, Variadic<AnyType>:$many);
  let results = (outs AnyType:$x, Optional<AnyType>:$y, Variadic<AnyType>:$z);
}

def CustomGroupsOp : FormatOp<"custom_groups",
    "custom<Groups>($groups, type($groups)) attr-dict"> {
  let arguments = (ins VariadicOfVariadic<AnyType, "sizes">:$groups, DenseI32ArrayAttr:$sizes);
}

def CustomAttrsOp : FormatOp<"custom_attrs", [{
  custom<Tag>($tag) custom<MaybeTag>($maybe)
  custom<Repeat>("2", "$_builder.getI8Type()", "$_ctxt") custom<Dictionary>(attr-dict)
}]> {
  let arguments = (ins StrAttr:$tag, OptionalAttr<StrAttr>:$maybe,
                       OptionalAttr<I32Attr>:$unlisted);
}

def CustomControlOp : FormatOp<"custom_control", [{
  custom<Regions>($body, $rest) custom<Successors>($target, $others)
  custom<CountBlocks>(ref($body), ref($others)) attr-dict
}], [Terminator]> {
  let regions = (region AnyRegion:$body, VariadicRegion<AnyRegion>:$rest);
  let successors = (successor AnySuccessor:$target, VariadicSuccessor<AnySuccessor>:$others);
}

def RefsOp : FormatOp<"refs", [{
  $tag $one `[` $many `]` attr-dict `:` type($one) `[` type($many) `]`
  custom<Echo>(ref($tag), ref($many), ref(type($one)), ref(type($many)), ref(attr-dict))
  `->` custom<SameAs>(ref(type($one)), type($out))
}]> {
  let arguments = (ins I32Attr:$tag, AnyType:$one, Variadic<AnyType>:$many);
  let results = (outs AnyType:$out);
}

def OptionalRefOp : FormatOp<"optional_ref", [{
  ($maybe^ `:` type($maybe))? `,` custom<Presence>(ref($maybe), ref(type($maybe))) attr-dict
}]> {
  let arguments = (ins Optional<AnyType>:$maybe);
}

def CustomAnchorOp : FormatOp<"custom_anchor", [{
  (`tag` custom<Tag>($tag)^)? (custom<Leading>($value, type($value))^):(`absent`)? attr-dict
}]> {
  let arguments = (ins OptionalAttr<StrAttr>:$tag, Optional<AnyType>:$value);
}

// The variables have the names of locals that a parser is likely to have.
def LocalNamesOp : FormatOp<"local_names",
    "$parser $type $p attr-dict `:` type($parser) `->` type($result)"> {
  let arguments = (ins AnyType:$parser, I32Attr:$type, I32:$p);
  let results = (outs AnyType:$result);
}
