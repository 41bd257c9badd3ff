// Completes a drawn dialect.
#include "Dialect.h"
#include "Custom.h"
#include "Driver.h"

using namespace mlir;
using namespace custom;
#include "Namespace.h"

#include "Dialect.cpp.inc"
#include "Enums.cpp.inc"

#define GET_TYPEDEF_CLASSES
#include "Types.cpp.inc"
#define GET_ATTRDEF_CLASSES
#include "Attrs.cpp.inc"
#define GET_OP_CLASSES
#include "Ops.cpp.inc"

void harness::registerDialects(DialectRegistry &registry) {
  registry.insert<RDialect>();
}

void RDialect::initialize() {
  addTypes<
#define GET_TYPEDEF_LIST
#include "Types.cpp.inc"
      >();
  addAttributes<
#define GET_ATTRDEF_LIST
#include "Attrs.cpp.inc"
      >();
  addOperations<
#define GET_OP_LIST
#include "Ops.cpp.inc"
      >();
}

static LogicalResult verifyNotZero(function_ref<InFlightDiagnostic()> emitError,
                                   int value) {
  if (value == 0)
    return emitError() << "must not be zero";
  return success();
}

// Takes each small number to a case, a string and back.
#define SHOW_ENUM(Enum)                                                        \
  static harness::Scenario show##Enum(#Enum, [](MLIRContext &,                 \
                                                raw_ostream &os) {             \
    for (uint8_t number = 0; number < 128; ++number)                           \
      if (std::optional<Enum> value = symbolize##Enum(number))                 \
        os << +number << ' ' << *value << ' ' << stringifyEnum(*value) << ' '  \
           << (symbolize##Enum(stringifyEnum(*value)) == value) << '\n';       \
  });

#include "Hooks.inc"

// In this file, to spare the compiler a second reading of the dialect.
#include "Calls.cpp"
