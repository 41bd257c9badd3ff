#include "Ops.h"

#include "Corrected.inc"

void populate(mlir::RewritePatternSet &patterns) {
  populateWithGenerated(patterns);
}
