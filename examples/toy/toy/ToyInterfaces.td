#ifndef TOY_INTERFACES_TD
#define TOY_INTERFACES_TD

include "mlir/IR/Interfaces.td"

def Toy_CostOpInterface : OpInterface<"CostOpInterface"> {
  let cppNamespace = "::toy";
  let description = "An operation that knows how much work it is.";
  let methods = [
    InterfaceMethod<"Returns the number of arithmetic steps.",
                    "int64_t", "getCost", (ins), [{}], [{
      return $_op.getType().getNumElements();
    }]>
  ];
}

#endif // TOY_INTERFACES_TD
