#pragma once

#include "Driver.h"

#include "Dialect.h.inc"
#define GET_ATTRDEF_CLASSES
#include "Attrs.h.inc"
#define GET_TYPEDEF_CLASSES
#include "Types.h.inc"

std::unique_ptr<mlir::DialectInterface> makeEncoding(mlir::Dialect *dialect);
