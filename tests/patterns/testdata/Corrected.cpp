#include "Ops.h"

#pragma clang diagnostic error "-Wall"
#pragma clang diagnostic error "-Wextra"
#pragma clang diagnostic error "-Wshadow"
#include "Corrected.inc"

void populate(mlir::RewritePatternSet &patterns) {
  populateWithGenerated(patterns);
}
