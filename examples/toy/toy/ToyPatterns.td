#ifndef TOY_PATTERNS_TD
#define TOY_PATTERNS_TD

include "mlir/IR/PatternBase.td"
include "toy/ToyOps.td"

def DoubleNegation : Pat<(Toy_NegOp (Toy_NegOp $x)), (replaceWithValue $x)>;

#endif // TOY_PATTERNS_TD
