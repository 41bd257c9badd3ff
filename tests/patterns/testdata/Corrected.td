// Patterns that mlir-tblgen refuses, or for which its C++ does not compile or is wrong.
include "Ops.td"

def EitherChecksSwapped : Pat<(Narrow $_, (either (Same $x), I32:$y)), (Bin $x, $y)>;
def RepeatedSubtree : Pat<(Bin (Un $x), (Un $x)), (Same $x)>;
def RepeatedRange : Pat<(Groups $a, $_, $a), (Old $a, ConstantAttr<I32Attr, "0">, (NativeCodeCall<"::mlir::StringAttr()">))>;
def AbsentOptional : Pat<(Groups (variadic $x), $b, $c), (Groups $c, $b, $x)>;
def ElementConstraint : Pat<(List (variadic I64:$a), $b), (Bin $a, $b)>;
def FirstOperand : NativeCodeCall<"::mlir::success($_self->getNumOperands() && ($0 = $_self->getOperand(0)))">;
def NativeElement : Pat<(List (variadic (FirstOperand $a)), $b), (Bin $a, $b),
                        [(Constraint<CPred<"$4 != $0 && $_loc != $4.getLoc()">> $a, $a, $a, $a, $b)]>;
def AttributeIntoProperty : Pat<(Attrs $_, $x, $_, $def, $_, $_), (Props $def, $x, ConstantProp<StringProp, "\"\"">)>;
def PropertyIntoAttribute : Pat<(Props $n, $x, $_), (Own $x, $n)>;
def ResultSegments : Pat<(Split $x), (Split (Same $x))>;
def AllResults : Pat<(Two (Two:$inner $_)), (replaceWithValue $inner)>;
def ResultsAsOperands : Pat<(Sink (variadic $x)), (Sink (Two $x))>;
def ClashingNames : Pat<(Own (Bin:$op0 $rewriter, $class), $odsLoc), (Own (Bin $class, $rewriter, (returnType $op0)), $odsLoc)>;
