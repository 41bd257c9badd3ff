include "mlir/Dialect/LLVMIR/LLVMEnums.td"
include "mlir/Dialect/LLVMIR/LLVMOpBase.td"

def Chip_Dialect : Dialect {
  let name = "chip";
  let cppNamespace = "::chip";
}

let cppNamespace = "::chip" in {
  def Mode : LLVM_EnumAttr<"Mode", "::hardware::Mode", "", [
    LLVM_EnumAttrCase<"Slow", "slow", "Careful", 0>,
    LLVM_EnumAttrCase<"Fast", "fast", "Hasty", 7>
  ], [LLVM_EnumAttrCase<"Last", "last", "Sentinel", 8>]>;
  def Port : LLVM_CEnumAttr<"Port", "::hardware::port", "", [
    LLVM_EnumAttrCase<"In", "in", "Input", 1>,
    LLVM_EnumAttrCase<"Out", "out", "Output", 2>
  ]>;
}

class Chip_Op<string name> : LLVM_OpBase<Chip_Dialect, name>;

// Its operands are not in the order of the instruction's.
def Chip_TakeOp : Chip_Op<"take"> {
  let arguments = (ins I32:$amount, UnitAttr:$is_exact, I32:$from);
  let results = (outs I32:$rest);
  string llvmInstName = "Sub";
  let llvmArgIndices = [1, -1, 0];
  let llvmBuilder = [{ $rest = builder.CreateSub($from, $amount, "$$rest", false, $is_exact); // ends $rest }];
  let mlirBuilder = [{
    $rest = $_qualCppClassName::create($_builder, $_location, $_resultType, $amount, inst->hasNoSignedWrap(), $from);
  }];
}

// Of two ops for one instruction, the first by its number wins.
foreach n = [10, 9] in
def Chip_Flip#n#Op : Chip_Op<"flip" # n> {
  let arguments = (ins I32:$value, I32Attr:$mask);
  let results = (outs I32:$res);
  string llvmInstName = "Xor";
  let mlirBuilder = "$res = $_qualCppClassName::create($_builder, $_location, $_resultType, $value, $_int_attr($mask));";
}

def Chip_ScaleOp : Chip_Op<"scale"> {
  let arguments = (ins F32:$value, F32Attr:$factor);
  let results = (outs F32:$res);
  string llvmInstName = "FMul";
  let mlirBuilder = "$res = $_qualCppClassName::create($_builder, $_location, $_resultType, $value, $_float_attr($factor));";
}

def Chip_PickOp : Chip_Op<"pick"> {
  let arguments = (ins I1:$condition, Variadic<I32>:$choices);
  let results = (outs I32:$res);
  string llvmInstName = "Select";
  let llvmBuilder = "$res = builder.CreateSelect($condition, $choices[0], $choices[1]);";
  let mlirBuilder = "$res = $_qualCppClassName::create($_builder, $_location, $_resultType, $condition, $choices);";
}

def Chip_FenceOp : Chip_Op<"fence"> {
  string llvmInstName = "Fence";
  let mlirBuilder = "$_op = $_qualCppClassName::create($_builder, $_location);";
}

def Chip_SendOp : Chip_Op<"send"> {
  let arguments = (ins Optional<I32>:$data, Mode:$mode, Port:$port);
  let results = (outs Optional<I32>:$reply);
  DerivedAttr twice = DerivedAttr<"int", "return 2 * getNumOperands();", "$_builder.getI32IntegerAttr($_self)">;
  let llvmBuilder = [{
    if ($port == ::chip::Port::In && !$data)
      return emitError($_location, "nothing to send");
    llvm::Value *call = send(builder, {int(convertModeToLLVM($mode)), int(convertPortToLLVM($port)), int($_numOperands), $twice});
    if ($_hasResult)
      $reply = call;
  }];
}

def Chip_WidenOp : Chip_Op<"widen"> {
  let arguments = (ins I32:$value);
  let results = (outs AnyInteger:$wide);
  let llvmBuilder = "$wide = builder.CreateZExt($value, $_resultType);";
}

def Chip_NopOp : Chip_Op<"nop"> { let llvmBuilder = " "; }

#ifdef BEYOND_REFERENCE
def Chip_SquareOp : Chip_Op<"square"> {
  let arguments = (ins I32:$value);
  let results = (outs I32:$res);
  string llvmInstName = "Mul";
  let mlirBuilder = "$res = $_qualCppClassName::create($_builder, $_location, ($value).getType(), $value);";
}
#endif
