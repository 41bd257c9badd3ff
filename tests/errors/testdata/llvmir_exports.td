// odsgen -gen-llvmir-conversions
include "mlir/Dialect/LLVMIR/LLVMOpBase.td"
class Base : LLVM_Op<"a"> {
  let arguments = (ins I32:$value, I32Prop:$size);
  let results = (outs I32:$res);
  let regions = (region AnyRegion:$body);
}
// ---
def A : Base { let llvmBuilder = "$res = f($valeu, $valeu, $$value);"; }
//                                         ^ '$valeu' in llvmBuilder is not an argument or a result of op 'llvm.a'; did you mean 'value'?
// ---
def A : Base { let llvmBuilder = "f($_resulttype, $_builder);"; }
//                                  ^ did you mean '_resultType'?
//                                                ^ '$_builder' in llvmBuilder is not
// ---
def A : Base { let llvmBuilder = "f($size, $body);"; }
//                                  ^ it is a property; write op.getSize()
//                                         ^ it is a region; write op.getBody()
// ---
def A : Base { let llvmBuilder = "f($ value); // $"; }
//                                  ^ expected a name after '$'
// ---
def A : LLVM_OneResultIntrOp<"a"> {
  let llvmBuilder = baseLlvmBuilder # [{ // sets $result
//                                               ^ '$result' in llvmBuilder is not
  }];
}
// ---
def A : Base { let llvmBuilder = ?; }
//  ^ needs a value for 'llvmBuilder'
// ---
def A : Base { let mlirBuilder = "$unread"; }
