// Patterns for which mlir-tblgen writes working C++. Each must match in Inputs.mlir.
include "Ops.td"

// Nesting, and the three ways to create an op.
def Plain : Pat<(Un $x), (Same $x)>;
def Nested : Pat<(Un (Bin (Same $x), $y)), (Bin (Same $y), (Narrow ConstantAttr<I32Attr, "7">, $x, (Two:$t__0 $x)))>;
def Forward : Pat<(Un (Same $x)), (replaceWithValue $x)>;
def ForwardOp : Pat<(Un (Same:$inner $_)), (replaceWithValue $inner)>;
def FirstAttr : Pat<(Const I32Attr:$v), (Un (Const $v))>;
def OwnBuilder : Pat<(Same $x), (Un (Own $x, (NativeCodeCall<"5">)))>;
def LateName : Pat<(Same $x), (Bin $made, (Same:$made $x))>;

// Benefits, anonymous names, and subtrees that several patterns share.
def Pattern10 : Pat<(Bin (Un (Same $x)), $y), (Bin $y, $x), [], [], (addBenefit 4)>;
def Pattern9 : Pat<(Same (Un (Un (Same $x)))), (Un $x), [], [], (addBenefit -2)>;
foreach op = [Un, Same] in
  def : Pat<(Bin (op $x), (op $y)), (op (Bin $x, $y, (returnType $x)))>;

// Constraints.
def Typed : Pat<(Bin I32:$x, I64:$y), (Bin $y, $x)>;
def Twice : Pat<(Bin $x, (Un $x)), (Un $x)>;
def Related : Pat<(Bin:$op $x, $y), (Un $y), [(SameType $x, $y), (I32 $op), (HasNoUseOf:$op)]>;
def EvenKind : Pat<(Narrow $kind, $x, I32:$y), (Bin $y, $x), [(Even $kind)]>;

// Attributes.
def CopyAttrs : Pat<(Attrs $req, $x, $opt, $def, $unit, $level),
                    (Attrs $req, (Attrs $req, $x, $opt, $def, $unit, $level), $opt, $def, $unit, $level)>;
def ConstAttrs : Pat<(Attrs ConstantAttr<I32Attr, "1">, $x, $_, ConstantAttr<I64Attr, "3">:$def, $_, High),
                     (Attrs ConstantAttr<I32Attr, "2">, $x, ConstantStrAttr<StrAttr, "new">, $def, ConstUnitAttr, Low)>;
def PresentAttr : Pat<(Attrs $_, $x, StrAttr:$opt, $_, $_, $_), (Un $x)>;
def AbsentAttr : Pat<(Attrs $_, $x, IsNullAttr, $_, ConstUnitAttr, ?), (Un $x)>;
def ToDictionary : Pat<(Attrs $req, $x, $opt, $_, $_, $_), (Old (variadic $x), $req, $opt)>;
def FromDictionary : Pat<(Old $xs, ConfinedAttr<I32Attr, [IntPositive]>:$n, $opt),
                         (Old (variadic (Old $xs, $n, $opt)), NativeCodeCall<"twice($_builder, $_self)">:$n, $opt)>;

// Properties.
def Small : PropConstraint<CPred<"$_self < 5">, "small">;
def CopyProps : Pat<(Props Small:$n, $x, $text),
                    (Props (NativeCodeCall<"$0 + 1"> $n), (Props $n, $x, ConstantProp<StringProp, "\"in\"">), $text)>;
def ConstProps : Pat<(Props $_, $x, ConstantProp<StringProp, "\"a\"">:$text), (Props ConstantProp<I64Prop, "9">, $x, $text)>;

// Variadic and optional operands.
def Ranges : Pat<(List $rest, $last), (List $rest, (List $rest, $last))>;
def Elements : Pat<(List (variadic:$all (Un $a), $b), (Same $c)), (List (variadic $b, (Same $a), (First $all)), $c)>;
def NoElements : Pat<(List (variadic), $last), (List (variadic $last, $last), $last)>;
def EqualElements : Pat<(Sink (variadic $a, $a)), (Sink (NativeCodeCall<"{$0}"> $a))>;
def Optionals : Pat<(Groups $a, $b, $c), (Same (Groups $c, $b, $a))>;
def Segments : Pat<(Groups $a, $b, $c), (Groups $c, $b, $a), [(Constraint<CPred<"$0">> $b)]>;

// Either.
def EitherOp : Pat<(Bin (either (Un:$un $x), I64:$y)), (Bin $un, $y)>;
def EitherAfterAttribute : Pat<(Narrow $_, (either (Un $x), $y)), (Bin $x, $y)>;
def EitherDeep : Pat<(Bin (either (Un (Same $x)), (Un I64:$y))), (Bin $x, $y)>;
def EitherNested : Pat<(Bin (either (Bin (either (Same $x), $y)), $z)), (List (variadic $x, $y), $z)>;

// Native matchers.
def IsConst : NativeCodeCall<"matchConst($_self, $0)">;
def IsPair : NativeCodeCall<"matchPair($_self, &$0, &$1)">;
def NativeAttr : Pat<(Bin (IsConst I32Attr:$v), (Un $y)), (Bin $y, (Const $v))>;
def NativeValues : Pat<(Un (IsPair $a, I64:$b)), (Bin $b, $a)>;
def NativeEither : Pat<(Bin (either (IsConst AnyAttr:$v), (Same $y))), (Const $v)>;

// Several results, and none.
def Pair : NativeCodeCall<"pair($_builder, $_loc, $0)", 2>;
def Log : NativeCodeCallVoid<"log($_builder, $_loc, $0...)">;
def Whole : Pat<(Two $x), (Two (Same $x))>;
def Parts : Pattern<(Two $x), [(Un $x), (Bin $x, $x)]>;
def Picked : Pattern<(Two:$old $x), [(Two:$fresh__0 (Same:$s $x)), (replaceWithValue $fresh__1)], [(I64 $old__1)], [(Log $old, $s)]>;
def Auxiliary : Pattern<(Un $x), [(Two:$t $x), (Log $t__1), (Sink (variadic (Same $t__0))), (Bin $t__1, $t__0)]>;
def NativePair : Pat<(Two $x), (Pair $x)>;
def NativePart : Pattern<(Un $x), [(Pair:$p $x, (location "pair")), (Bin $p__1, $p__0)]>;
def VariadicResults : Pat<(Many:$old $x), (Many:$fresh (Same $x)), [(Constraint<CPred<"!$0.empty()">> $old__0)], [(Log $old__1, (First $fresh__0))]>;
def VariadicParts : Pattern<(Many $x), [(NativeCodeCall<"SmallVector<Value, 4>()">), (Un $x)], [(Constraint<CPred<"op0->getNumResults() == 1">>)]>;
def Erase : Pattern<(Sink (variadic)), []>;
def NoResults : Pat<(Sink:$old (variadic (Un $x))), (Sink:$fresh (variadic $x)), [], [(NativeCodeCallVoid<"$1->setAttrs($0->getAttrs())"> $old, $fresh)]>;
def Supplement : Pat<(Same $x), (Un:$fresh $x), [], [(Sink (variadic $fresh)), (Log (Same $fresh))]>;

// Locations and result types.
def Locations : Pat<(Bin:$root (Un:$un $x), $y),
                    (Bin (Same $x, (location "a \\\"name\\\"")), (Same (Same $y, (location $y, "why", $un)), (location $x, $root)), (location $un))>;
def ReturnTypes : Pat<(Bin $x, $y),
                      (Bin (Un $x, (returnType "$_builder.getF32Type()"), (location $y)),
                           (Many:$m__1 $x, (returnType $y, (NativeCodeCall<"$_builder.getTupleType({$0.getType()})"> $x), $x)))>;

// What snippets see.
def Locals : Pat<(Narrow:$root $kind, (Un:$un $x), $y),
                 (Bin (Same:$made $y), (NativeCodeCall<"(log(rewriter, odsLoc, x.front(), made, un, root, castedOp0, tblgen_ops[1]->getResult(0)), *y.begin())">)),
                 [(Constraint<CPred<"kind.getInt() > 0 && op0 == root /* costs $5 */">>)]>;
def ArgumentTypes : Pat<(Same:$old $x), (NativeCodeCall<"pick($0.getOwner(), $1.getX(), $2)"> $old, (Same $x), (variadic $x))>;
def CallOrder : Pat<(Bin $x, $y), (Bin NativeCodeCall<"logged($_builder, $_self)">:$y, NativeCodeCall<"logged($_builder, $_self)">:$x)>;
