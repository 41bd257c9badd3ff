// Prints the CPU time, in milliseconds, of each step on a module of many ops.
#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/Bytecode/BytecodeWriter.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/DialectImplementation.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "mlir/Parser/Parser.h"

#include <ctime>

using namespace mlir;

#include "dialect-decls.inc"
#define GET_OP_CLASSES
#include "op-decls.inc"

#include "dialect-defs.inc"
#define GET_OP_CLASSES
#include "op-defs.inc"

using namespace bench;

void BenchDialect::initialize() {
  addOperations<
#define GET_OP_LIST
#include "op-defs.inc"
      >();
}

constexpr int opCount = 100000;
constexpr int repetitions = 5;

static OwningOpRef<ModuleOp> createModule(MLIRContext &context) {
  Location location = UnknownLoc::get(&context);
  OwningOpRef<ModuleOp> module = ModuleOp::create(location);
  auto builder = OpBuilder::atBlockEnd(module->getBody());
  Value last =
      ConstantOp::create(builder, location, builder.getI32IntegerAttr(0));
  for (int i = 0; i < opCount / 4; ++i) {
    Value constant = ConstantOp::create(builder, location,
                                        builder.getI32IntegerAttr(i % 64));
    Value sum = AddOp::create(builder, location, last, constant, i % 2);
    Value guard = CompareOp::create(builder, location, i % 8, sum, last);
    last = CallOp::create(builder, location, sum.getType(), "callee",
                          ValueRange{sum, constant}, i % 2 ? guard : Value(),
                          i % 3 == 0, nullptr)
               .getResult(0);
  }
  return module;
}

/// Prints the least time of a step, without that of destroying its result.
template <typename Step> static void measure(const char *name, Step step) {
  std::clock_t least = std::numeric_limits<std::clock_t>::max();
  for (int i = 0; i < repetitions; ++i) {
    std::clock_t start = std::clock();
    auto result = step();
    least = std::min(least, std::clock() - start);
    if (!result)
      llvm::reportFatalInternalError(Twine(name) + " failed");
  }
  llvm::outs() << name << ' ' << 1000.0 * least / CLOCKS_PER_SEC << '\n';
}

int main() {
  MLIRContext context(MLIRContext::Threading::DISABLED);
  context.loadDialect<BenchDialect>();
  ParserConfig config(&context, /*verifyAfterParse=*/false);
  OwningOpRef<ModuleOp> module = createModule(context);
  std::string text, bytes;

  measure("create", [&] { return createModule(context); });
  measure("verify", [&] { return succeeded(verify(*module)); });
  measure("print", [&] {
    text.clear();
    llvm::raw_string_ostream os(text);
    module->print(os, OpPrintingFlags().assumeVerified());
    return true;
  });
  measure("parse", [&] { return parseSourceString<ModuleOp>(text, config); });
  measure("write-bytecode", [&] {
    bytes.clear();
    llvm::raw_string_ostream os(bytes);
    return succeeded(writeBytecodeToFile(*module, os));
  });
  measure("read-bytecode",
          [&] { return parseSourceString<ModuleOp>(bytes, config); });
}
