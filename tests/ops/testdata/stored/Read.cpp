#include "Driver.h"
#include "mlir/Parser/Parser.h"

using namespace mlir;

static harness::Scenario readBytecode("read", [](MLIRContext &context,
                                                 raw_ostream &os) {
  for (const char *hex : {
#include "Stored.inc"
       })
    if (auto module = parseSourceString<ModuleOp>(llvm::fromHex(hex), &context))
      harness::printGeneric(*module, os);
});
