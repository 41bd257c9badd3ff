#ifndef TOY_PASSES_TD
#define TOY_PASSES_TD

include "mlir/Pass/PassBase.td"

def ToySimplify : Pass<"toy-simplify"> {
  let summary = "Removes arithmetic that has no effect";
  let options = [
    Option<"reportCost", "report-cost", "bool", "false",
           "Say how much arithmetic remains">
  ];
}

#endif // TOY_PASSES_TD
