// Asks the compiler which members of mlir-tblgen's classes are there.
#include "Probe.h"

#include "Members.cpp.inc"

void probe::reportMembers(mlir::MLIRContext &) {
  reportProbes([](const char *member, bool isThere) {
    llvm::outs() << (isThere ? "yes: " : "no: ") << member << '\n';
  });
}
