// The errors of verifiers. Each use of an InFlightDiagnostic is a lot of code.
#pragma once

#include "mlir/IR/Diagnostics.h" // the includer has it

namespace odsgen {

LLVM_ATTRIBUTE_NOINLINE inline llvm::LogicalResult
refuseWith(llvm::function_ref<mlir::InFlightDiagnostic()> emitError,
           const char *message) {
  return emitError() << message;
}

} // namespace odsgen
