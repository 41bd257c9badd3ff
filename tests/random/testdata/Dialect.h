#ifndef RULES_ODS_TESTS_RANDOM_DIALECT_H
#define RULES_ODS_TESTS_RANDOM_DIALECT_H

#include "mlir/Interfaces/DerivedAttributeOpInterface.h"

inline mlir::Type tupleOf(mlir::Type element) {
  return mlir::TupleType::get(element.getContext(), element);
}

#include "Dialect.h.inc"
#include "Enums.h.inc"

#define GET_TYPEDEF_CLASSES
#include "Types.h.inc"
#define GET_ATTRDEF_CLASSES
#include "Attrs.h.inc"
#define GET_OP_CLASSES
#include "Ops.h.inc"

#endif
