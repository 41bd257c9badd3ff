// Two dialects, whose ops have the same class name.
include "mlir/IR/OpBase.td"

def Pair_Dialect : Dialect {
#ifdef Left
  let name = "left";
#else
  let name = "right";
#endif
}

def StepOp : Op<Pair_Dialect, "step"> {
  let arguments = (ins Optional<I32>:$input, DefaultValuedAttr<I32Attr, "1">:$size);
  let results = (outs I32:$output);
  let assemblyFormat = "($input^ `by`)? $size attr-dict";
}
