#include "Dialect.h"

#include "Dialect.cpp.inc"
#define GET_ATTRDEF_CLASSES
#include "Attrs.cpp.inc"
#define GET_TYPEDEF_CLASSES
#include "Types.cpp.inc"

void pack::Pack::initialize() {
  addAttributes<NumbersAttr, LinksAttr, ChoiceAttr, NothingAttr,
                UnlistedAttr>();
  addTypes<RowType>();
  addInterface(makeEncoding(this));
}

void harness::registerDialects(mlir::DialectRegistry &registry) {
  registry.insert<pack::Pack>();
}
