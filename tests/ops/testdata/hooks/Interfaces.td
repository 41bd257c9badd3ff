include "mlir/IR/OpBase.td"

def Measurable : OpInterface<"Measurable"> {
  let cppNamespace = "::outer::t";
  let methods = [
    InterfaceMethod<"", "uint32_t", "getSize">,
    InterfaceMethod<"", "int", "getUnit", (ins), "", "return 1;">,
    InterfaceMethod<"", "int", "getOperandCount", (ins), "return $_op->getNumOperands();">
  ];
  let verify = [{
    if ($_op->hasAttr("unmeasurable"))
      return $_op->emitOpError("cannot be measured");
    return ::mlir::success();
  }];
}

def Weighable : OpInterface<"Weighable", [DeclareOpInterfaceMethods<Measurable>]> {
  let cppNamespace = "::outer::t";
  let methods = [
    InterfaceMethod<"", "int", "weigh", (ins "int":$scale, "const ::mlir::Type &":$unit)>,
    StaticInterfaceMethod<"", "::llvm::StringRef", "getScaleName">,
    InterfaceMethod<"", "int", "getTare", (ins), "", "return 0;">,
    InterfaceMethod<"", "int", "getLimit", (ins), "", "return 0;">
  ];
}
