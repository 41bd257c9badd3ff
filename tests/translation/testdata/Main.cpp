// Usage: program reference|ours export|import|enums TEXT
// It has both generators' conversions, so that MLIR's headers are compiled once.
#include "mlir/Dialect/DLTI/DLTI.h"
#include "mlir/Dialect/LLVMIR/LLVMDialect.h"
#include "mlir/Interfaces/DerivedAttributeOpInterface.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Target/LLVMIR/Dialect/Builtin/BuiltinToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Dialect/LLVMIR/LLVMToLLVMIRTranslation.h"
#include "mlir/Target/LLVMIR/Export.h"
#include "mlir/Target/LLVMIR/Import.h"
#include "mlir/Target/LLVMIR/ModuleImport.h"
#include "mlir/Target/LLVMIR/ModuleTranslation.h"
#include "llvm/AsmParser/Parser.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/Support/SourceMgr.h"

#include "Dialect.h.inc"
#include "Enums.h.inc"
#define GET_OP_CLASSES
#include "Ops.h.inc"

#include "Dialect.cpp.inc"
#include "Enums.cpp.inc"
#define GET_OP_CLASSES
#include "Ops.cpp.inc"

using namespace mlir;

void chip::ChipDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "Ops.cpp.inc"
      >();
}

namespace hardware {
enum class Mode { Hasty = 20, Careful, Sentinel };
namespace port {
enum { Output = 30, Input };
}
} // namespace hardware

static const unsigned instructions[] = {llvm::Instruction::Sub,    llvm::Instruction::Xor,   llvm::Instruction::FMul,
                                        llvm::Instruction::Select, llvm::Instruction::Fence, llvm::Instruction::Mul};

static llvm::Value *send(llvm::IRBuilderBase &builder, ArrayRef<int> numbers) {
  SmallVector<llvm::Value *> args;
  for (int number : numbers)
    args.push_back(builder.getInt32(number));
  auto *type = llvm::FunctionType::get(builder.getInt32Ty(), true);
  return builder.CreateCall(builder.GetInsertBlock()->getModule()->getOrInsertFunction("send", type), args);
}

namespace reference {
#include "reference/Hooks.h"
}
namespace ours {
#include "ours/Hooks.h"
}

int main(int, char **argv) {
  bool isOurs = StringRef(argv[1]) == "ours";
  StringRef task = argv[2], text = argv[3];
  DialectRegistry registry;
  registry.insert<LLVM::LLVMDialect, DLTIDialect>();
  registerBuiltinDialectTranslation(registry);
  registerLLVMDialectTranslation(registry);
  MLIRContext context(registry, MLIRContext::Threading::DISABLED);
  context.getDiagEngine().registerHandler([](Diagnostic &d) { llvm::outs() << d.getLocation() << ": " << d << "\n"; });
  (isOurs ? ours::attach : reference::attach)(*context.getOrLoadDialect<chip::ChipDialect>());

  llvm::LLVMContext llvmContext;
  llvm::SMDiagnostic error;
  if (task == "enums") {
    (isOurs ? ours::printEnums : reference::printEnums)();
  } else if (task == "export") {
    if (auto module = parseSourceString<ModuleOp>(text, &context))
      if (auto result = translateModuleToLLVMIR(*module, llvmContext))
        llvm::outs() << *result;
  } else if (auto module = llvm::parseAssemblyString(text, error, llvmContext)) {
    if (auto result = translateLLVMIRToModule(std::move(module), &context))
      result->print(llvm::outs());
  } else {
    error.print("", llvm::outs());
  }
}
