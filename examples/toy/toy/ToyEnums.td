#ifndef TOY_ENUMS_TD
#define TOY_ENUMS_TD

include "mlir/IR/EnumAttr.td"

def Toy_Notation : I32Enum<"Notation", "how a number is written", [
    I32EnumCase<"Fixed", 0, "fixed">,
    I32EnumCase<"Scientific", 1, "scientific">]> {
  let cppNamespace = "::toy";
}

#endif // TOY_ENUMS_TD
