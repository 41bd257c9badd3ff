// What a project writes around the outputs. The test puts a copy beside each generator's.

#include "EnumsFrom.inc"
#include "EnumsTo.inc"

struct Exporter : LLVMTranslationDialectInterface {
  Exporter(Dialect *dialect) : LLVMTranslationDialectInterface(dialect) {}

  LogicalResult convertOperation(Operation *operation, llvm::IRBuilderBase &builder,
                                 LLVM::ModuleTranslation &moduleTranslation) const override {
    Operation &opInst = *operation;
#include "Exports.inc"
    return failure();
  }
};

static const unsigned intrinsics[] = {
#include "Intrinsics.inc"
};

struct Importer : LLVMImportDialectInterface {
  Importer(Dialect *dialect) : LLVMImportDialectInterface(dialect) {}

  ArrayRef<unsigned> getSupportedIntrinsics() const override { return intrinsics; }
  ArrayRef<unsigned> getSupportedInstructions() const override { return instructions; }

  LogicalResult convertIntrinsic(OpBuilder &odsBuilder, llvm::CallInst *inst, LLVM::ModuleImport &moduleImport) const override {
    llvm::Intrinsic::ID intrinsicID = inst->getIntrinsicID();
    SmallVector<llvm::Value *> args(inst->args());
    ArrayRef<llvm::Value *> llvmOperands(args);
    SmallVector<llvm::OperandBundleUse> llvmOpBundles;
#include "IntrinsicImports.inc"
    return failure();
  }

  LogicalResult convertInstruction(OpBuilder &odsBuilder, llvm::Instruction *inst, ArrayRef<llvm::Value *> llvmOperands,
                                   LLVM::ModuleImport &moduleImport) const override {
#include "InstructionImports.inc"
    return failure();
  }
};

static void attach(chip::ChipDialect &dialect) { dialect.addInterfaces<Exporter, Importer>(); }

static void printEnums() {
  static_assert(std::is_same_v<decltype(&convertModeToLLVM), hardware::Mode (*)(chip::Mode)>);
  static_assert(std::is_same_v<decltype(&convertModeFromLLVM), chip::Mode (*)(hardware::Mode)>);
  static_assert(std::is_same_v<decltype(&convertPortToLLVM), int64_t (*)(chip::Port)>);
  static_assert(std::is_same_v<decltype(&convertPortFromLLVM), chip::Port (*)(int64_t)>);
  for (hardware::Mode mode : {hardware::Mode::Careful, hardware::Mode::Hasty})
    llvm::errs() << int(mode) << " is " << stringifyEnum(convertModeFromLLVM(mode)) << "\n";
  for (int64_t port : {hardware::port::Input, hardware::port::Output})
    llvm::errs() << port << " is " << stringifyEnum(convertPortFromLLVM(port)) << "\n";
  convertModeFromLLVM(hardware::Mode::Sentinel);
}
