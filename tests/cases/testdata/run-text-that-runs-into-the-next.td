// A value's parser would take the token after it.
include "mlir/IR/OpBase.td"
def T : Dialect { let name = "t"; let cppNamespace = "::t"; }
def AngleOp : Op<T, "angle"> { let arguments = (ins TypeAttr:$of); let assemblyFormat = "$of `<` `>` attr-dict"; }
def ColonOp : Op<T, "colon"> { let arguments = (ins AnyAttr:$a); let results = (outs Optional<AnyType>:$r); let assemblyFormat = "$a type($r) `:` attr-dict"; }
def ListOp : Op<T, "list"> { let arguments = (ins VariadicOfVariadic<I32, "sizes">:$a, DenseI32ArrayAttr:$sizes); let assemblyFormat = "$a `,` `end` attr-dict"; }
