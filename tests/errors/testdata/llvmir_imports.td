// odsgen -gen-op-from-llvmir-conversions
include "mlir/Dialect/LLVMIR/LLVMOpBase.td"
class Base<string body> : LLVM_Op<"a"> {
  let arguments = (ins I32:$value, I32Attr:$size);
  string llvmInstName = "Add";
  let mlirBuilder = body;
}
// ---
def A : Base<"f($value, $sise, $_hasResult);">;
//                      ^ '$sise' in mlirBuilder is not an argument or a result of op 'llvm.a'; did you mean 'size'?
//                             ^ '$_hasResult' in mlirBuilder is not
// ---
def A : Base<"f($value, $size);"> { let llvmArgIndices = [0, -1]; }
//                      ^ its entry in llvmArgIndices is -1
// ---
def A : Base<"f();"> { let llvmArgIndices = [0]; }
//                         ^ expected 2, found 1
// ---
def A : Base<"f();"> { let llvmArgIndices = [0, ?]; }
//                         ^ must be a list of numbers
// ---
def A : Base<"$low = f();"> { let results = (outs I32:$low, I32:$high); }
//            ^ an instruction has one result, and op 'llvm.a' has 2
// ---
def A : Base<"f($body);"> { let regions = (region AnyRegion:$body); }
//              ^ only arguments and results
// ---
def A : Base<"f();"> { let llvmInstName = ""; }
//  ^ needs the name of an instruction in 'llvmInstName'
// ---
def A : LLVM_Op<"a"> { let mlirBuilder = "f();"; }
//  ^ needs a field 'llvmInstName'
