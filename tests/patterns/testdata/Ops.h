#ifndef RULES_ODS_TESTS_PATTERNS_OPS_H
#define RULES_ODS_TESTS_PATTERNS_OPS_H

#include "Enums.h.inc"
#include "O.h.inc"
#include "P.h.inc"

#define GET_OP_CLASSES
#include "Ops.h.inc"

/// Adds the patterns under test.
void populate(mlir::RewritePatternSet &patterns);

#endif
