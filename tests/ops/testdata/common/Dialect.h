#ifndef DIALECT_H
#define DIALECT_H

// Snippets in MLIR's own .td files leave these namespaces out.
namespace outer {
using namespace mlir;
} // namespace outer

#include "Dialect.h.inc"
#include "Enums.h.inc"
#include "Needed.h.inc"

#define GET_ATTRDEF_CLASSES
#include "Attrs.h.inc"
#define GET_TYPEDEF_CLASSES
#include "Types.h.inc"

#endif
