// What a test program gives to the driver, which has the main function.
#ifndef RULES_ODS_TESTS_DRIVER_H
#define RULES_ODS_TESTS_DRIVER_H

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/DialectRegistry.h"
#include "llvm/Support/raw_ostream.h"

namespace harness {

/// Defined by each test program. The driver loads all these dialects.
void registerDialects(mlir::DialectRegistry &registry);

/// A static Inspector adds a stage for each input. The function may change the
/// module, which is a copy. Diagnostics go to the same stream.
struct Inspector {
  using Function = void (*)(mlir::ModuleOp, llvm::raw_ostream &);
  enum Needs { ParsedIR, VerifiedIR };
  Inspector(const char *stage, Needs needs, Function function);
};

/// A static Scenario is a job that needs no input, such as calling builders.
/// Diagnostics go to the same stream.
struct Scenario {
  using Function = void (*)(mlir::MLIRContext &, llvm::raw_ostream &);
  Scenario(const char *name, Function function);
};

/// A copy of a text that ends at an unreadable page. Its last character is a
/// newline, since MLIR's lexer looks one byte past a word or a number.
class GuardedText {
public:
  explicit GuardedText(llvm::StringRef source);
  GuardedText(const GuardedText &) = delete;
  ~GuardedText();
  operator llvm::StringRef() const { return text; }

private:
  llvm::StringRef text;
  char *memory;
  size_t mapped;
};

/// Prints an op, valid or not, in generic form and with a final newline.
void printGeneric(mlir::Operation *op, llvm::raw_ostream &os);

} // namespace harness

#endif
