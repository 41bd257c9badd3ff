include "mlir/IR/OpBase.td"

def Tiny_Dialect : Dialect {
  let name = "tiny";
}

def Tiny_SinkOp : Op<Tiny_Dialect, "sink"> {
  let arguments = (ins ConfinedAttr<I32Attr, [IntPositive]>:$count);
  let assemblyFormat = "$count attr-dict";
  let hasVerifier = 1;
}

def Tiny_OverrunOp : Op<Tiny_Dialect, "overrun"> {
  let hasCustomAssemblyFormat = 1;
}
