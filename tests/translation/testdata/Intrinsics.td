// These have an mlirBuilder and no llvmInstName, so -gen-op-from-llvmir-conversions must not see them.
include "Chip.td"

def Chip_CountOp : LLVM_IntrOpBase<Chip_Dialect, "count", "ctpop", [], [0], [], 1>, Arguments<(ins I32)>;
def Chip_TrapOp : LLVM_IntrOpBase<Chip_Dialect, "trap", "debugtrap", [], [], [], 0>;
def Chip_SwapOp : LLVM_IntrOpBase<Chip_Dialect, "swap", "bswap", [], [0], [], 1>, Arguments<(ins I32)> {
  let mlirBuilder = "";
}
