// Ops of the shapes that are common in real dialects.
include "mlir/IR/OpBase.td"
include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Bench_Dialect : Dialect {
  let name = "bench";
}

def ConstantOp : Op<Bench_Dialect, "constant", [Pure, AllTypesMatch<["value", "out"]>]> {
  let arguments = (ins TypedAttrInterface:$value);
  let results = (outs AnyType:$out);
  let assemblyFormat = "attr-dict $value";
}

def AddOp : Op<Bench_Dialect, "add", [Pure, Commutative, SameOperandsAndResultType]> {
  let arguments = (ins SignlessIntegerLike:$lhs, SignlessIntegerLike:$rhs,
                       DefaultValuedAttr<I32Attr, "0">:$flags);
  let results = (outs SignlessIntegerLike:$sum);
  let assemblyFormat = "$lhs `,` $rhs (`flags` $flags^)? attr-dict `:` type($sum)";
}

def CompareOp : Op<Bench_Dialect, "compare", [Pure, SameTypeOperands]> {
  let arguments = (ins I64Prop:$predicate, AnyInteger:$lhs, AnyInteger:$rhs);
  let results = (outs I1:$holds);
  let assemblyFormat = "$predicate `,` $lhs `,` $rhs attr-dict `:` type($lhs)";
}

def CallOp : Op<Bench_Dialect, "call", [AttrSizedOperandSegments]> {
  let arguments = (ins FlatSymbolRefAttr:$callee, Variadic<AnyType>:$inputs,
                       Optional<I1>:$guard, UnitAttr:$tail,
                       OptionalAttr<DenseI64ArrayAttr>:$weights);
  let results = (outs Variadic<AnyType>:$outputs);
  let assemblyFormat = [{
    (`tail` $tail^)? $callee `(` $inputs `)` (`if` $guard^)? attr-dict
    `:` functional-type($inputs, $outputs)
  }];
}
