// Parsing and printing of parameters, compiled once for each C++ type.
#pragma once

#include "text.h"

namespace mlir {
template <typename T, typename> struct FieldParser;
} // namespace mlir

namespace odsgen {

/// Emits the errors of getChecked.
struct ErrorAt {
  mlir::AsmParser &parser;
  llvm::SMLoc location;
  mlir::InFlightDiagnostic operator()() const {
    return parser.emitError(location);
  }
};

LLVM_ATTRIBUTE_NOINLINE inline std::nullptr_t
failParameter(mlir::AsmParser &parser, const char *what) {
  return fail(parser, parser.getCurrentLocation(), "failed to parse ", what);
}

template <class T>
LLVM_ATTRIBUTE_NOINLINE mlir::FailureOr<T> parseValue(mlir::AsmParser &parser,
                                                      const char *what) {
  mlir::FailureOr<T> value = mlir::FieldParser<T, T>::parse(parser);
  if (mlir::failed(value))
    failParameter(parser, what);
  return value;
}

template <class Dialect>
LLVM_ATTRIBUTE_NOINLINE void loadDialect(mlir::AsmParser &parser) {
  parser.getContext()->getOrLoadDialect<Dialect>();
}

/// Whether the parameter that an optional group starts with, and whose parser
/// began at start, is there. Each of three signs can mislead, so two must
/// agree: a parser may make up a value, and a default need not be the false
/// one.
template <class T>
bool startsGroup(mlir::AsmParser &parser, llvm::SMLoc start, T &value,
                 bool differsFromDefault) {
  bool tookText = parser.getCurrentLocation() != start;
  if constexpr (std::is_constructible_v<bool, T &>)
    return tookText + differsFromDefault + bool(value) >= 2;
  else
    return differsFromDefault || tookText;
}

template <class T>
LLVM_ATTRIBUTE_NOINLINE void printValue(mlir::AsmPrinter &printer,
                                        llvm::StringRef before, T value) {
  print(printer, before);
  printer.printStrippedAttrOrType(std::move(value));
}

} // namespace odsgen
