// Fixed text, printed and reported out of line: inline it is a lot of code.
#pragma once

#include "mlir/IR/OpImplementation.h" // the includer has it

namespace odsgen {

LLVM_ATTRIBUTE_NOINLINE inline void printText(mlir::AsmPrinter &printer,
                                              llvm::StringRef text) {
  printer.getStream() << text;
}

/// The result converts to the null attribute or type that a parser fails with.
LLVM_ATTRIBUTE_NOINLINE inline std::nullptr_t
failAt(mlir::AsmParser &parser, llvm::SMLoc location, const char *message,
       llvm::StringRef subject = {}) {
  parser.emitError(location, llvm::Twine(message) + subject);
  return nullptr;
}

} // namespace odsgen
