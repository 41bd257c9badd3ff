// odsgen -gen-enum-from-llvmir-conversions
include "mlir/Dialect/LLVMIR/LLVMEnums.td"
def One : LLVM_EnumAttrCase<"One", "one", "Same", 1>;
def Two : LLVM_EnumAttrCase<"Two", "two", "Same", 2>;
// ---
def E : LLVM_CEnumAttr<"E", "::llvm::E", "", [One, Two]>;
//  ^ two cases for LLVM's 'Same'
// ---
def E : LLVM_EnumAttr<"E", "::llvm::E", "", [One], [Two]>;
//  ^ two cases for LLVM's 'Same'
// ---
def E : LLVM_EnumAttr<"E", "", "", [One]>;
//  ^ needs the name of LLVM's enum in 'llvmClassName'
// ---
def Plain : I64EnumAttrCase<"Plain", 3>;
//  ^ needs a field 'llvmEnumerant'
def E : LLVM_EnumAttr<"E", "::llvm::E", "", []> { let enumerants = [Plain]; }
