#ifndef TOY_OPS_TD
#define TOY_OPS_TD

include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "toy/ToyBase.td"

def Toy_ConstantOp : Toy_Op<"constant", [Pure, AllTypesMatch<["value", "result"]>]> {
  let summary = "A tensor of known numbers";
  let arguments = (ins F64ElementsAttr:$value);
  let results = (outs F64Tensor:$result);
  let assemblyFormat = "attr-dict $value";
}

def Toy_AddOp : Toy_Op<"add", [Pure, Commutative, SameOperandsAndResultType]> {
  let summary = "Adds two tensors, element by element";
  let arguments = (ins F64Tensor:$lhs, F64Tensor:$rhs);
  let results = (outs F64Tensor:$result);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($result)";
}

def Toy_PrintOp : Toy_Op<"print"> {
  let summary = "Prints a tensor";
  let arguments = (ins F64Tensor:$input, OptionalAttr<StrAttr>:$label);
  let assemblyFormat = "$input (`as` $label^)? attr-dict `:` type($input)";
}

#endif // TOY_OPS_TD
