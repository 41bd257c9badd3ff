#include "sharded/include/s/Ops.h"

#include "sharded/include/s/Dialect.cpp.inc"

#if !__has_include("other/Records.h.inc")
#error "strip_include_prefix does not work in another repository"
#endif

void s::SDialect::initialize() { registerSDialectOperations(this); }

int main() {
  mlir::MLIRContext context;
  context.loadDialect<s::SDialect>();
  for (auto op : context.getRegisteredOperationsByDialect("s"))
    llvm::outs() << op.getStringRef() << "\n";
}
