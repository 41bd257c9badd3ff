#ifndef TOY_OPS_TD
#define TOY_OPS_TD

include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "toy/ToyAttrs.td"
include "toy/ToyBase.td"
include "toy/ToyInterfaces.td"
include "toy/ToyTypes.td"

def Toy_Tensor : StaticShapeTensorOf<[F64]>;

class Toy_ArithmeticOp<string mnemonic, list<Trait> traits = []>
    : Toy_Op<mnemonic, traits # [Pure, SameOperandsAndResultType, Toy_CostOpInterface]> {
  let results = (outs Toy_Tensor:$result);
}

def Toy_ConstantOp : Toy_Op<"constant", [Pure, AllTypesMatch<["value", "result"]>]> {
  let summary = "A tensor of known numbers";
  let arguments = (ins F64ElementsAttr:$value);
  let results = (outs Toy_Tensor:$result);
  let assemblyFormat = "attr-dict $value";
}

def Toy_AddOp : Toy_ArithmeticOp<"add", [Commutative]> {
  let summary = "Adds two tensors, element by element";
  let arguments = (ins Toy_Tensor:$lhs, Toy_Tensor:$rhs);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($result)";
}

def Toy_NegOp : Toy_ArithmeticOp<"neg"> {
  let summary = "Negates each element";
  let arguments = (ins Toy_Tensor:$input);
  let assemblyFormat = "$input attr-dict `:` type($result)";
}

def Toy_OpenOp : Toy_Op<"open"> {
  let summary = "Opens a file to print to";
  let arguments = (ins StrAttr:$path);
  let results = (outs Toy_StreamType:$stream);
  let assemblyFormat = "$path attr-dict `:` qualified(type($stream))";
}

def Toy_PrintOp : Toy_Op<"print"> {
  let summary = "Prints a tensor";
  let arguments = (ins Toy_Tensor:$input, Optional<Toy_StreamType>:$stream,
                       OptionalAttr<Toy_StyleAttr>:$style);
  let assemblyFormat = [{
    $input `:` type($input) (`to` $stream^ `:` type($stream))? (`as` $style^)? attr-dict
  }];
}

#endif // TOY_OPS_TD
