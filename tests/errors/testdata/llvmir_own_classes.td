// odsgen -gen-intr-from-llvmir-conversions
class LLVM_IntrOpBase;
// ---
def A : LLVM_IntrOpBase;
//  ^ needs a field 'mlirBuilder'
// ---
def A : LLVM_IntrOpBase { string mlirBuilder = "f();"; }
//  ^ is not an Op
