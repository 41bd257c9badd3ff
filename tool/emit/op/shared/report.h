// Diagnostics. All of them go through one function, because each use of
// InFlightDiagnostic's operators is a lot of code.
#pragma once

#include "tables.h"

namespace odsgen {

/// What stands for one '%' in a message.
struct Word {
  enum Kind { Text, Number, OfType, OfAttr, Summary } kind;
  const void *pointer;
  size_t number = 0;
  const void *subject = nullptr;
  Operation *op = nullptr;

  Word(StringRef text)
      : kind(Text), pointer(text.data()), number(text.size()) {}
  Word(const char *text) : Word(StringRef(text)) {}
  Word(size_t number) : kind(Number), pointer(nullptr), number(number) {}
  Word(Type type) : kind(OfType), pointer(type.getAsOpaquePointer()) {}
  Word(Attribute attr) : kind(OfAttr), pointer(attr.getAsOpaquePointer()) {}
  Word(const Constraint &constraint, const void *subject, Operation *op)
      : kind(Summary), pointer(&constraint), subject(subject), op(op) {}
};

odsgen_RARE inline void append(mlir::InFlightDiagnostic &diag,
                               const Word &word) {
  mlir::Diagnostic *out = diag.getUnderlyingDiagnostic();
  if (!out)
    return;
  auto *constraint = static_cast<const Constraint *>(word.pointer);
  switch (word.kind) {
  case Word::Text:
    *out << llvm::Twine(
        StringRef(static_cast<const char *>(word.pointer), word.number));
    return;
  case Word::Number:
    *out << llvm::Twine(word.number);
    return;
  case Word::OfType:
    *out << Type::getFromOpaquePointer(word.pointer);
    return;
  case Word::OfAttr:
    *out << Attribute::getFromOpaquePointer(word.pointer);
    return;
  case Word::Summary:
    if (constraint->describe)
      constraint->describe(diag, word.subject, word.op);
    else
      *out << llvm::Twine(constraint->summary);
  }
}

odsgen_RARE inline LogicalResult fail(Emitter emit, const char *message,
                                      std::initializer_list<Word> words = {}) {
  mlir::InFlightDiagnostic diag = emit();
  for (const Word &word : words) {
    const char *mark = std::strchr(message, '%');
    append(diag, StringRef(message, mark - message));
    append(diag, word);
    message = mark + 1;
  }
  append(diag, message);
  return llvm::failure();
}

struct OpErrors {
  Operation *op;
  mlir::InFlightDiagnostic operator()() const { return op->emitOpError(); }
};

/// For an op that does not exist yet.
struct NamedErrors {
  mlir::Location location;
  const char *opName;
  odsgen_RARE mlir::InFlightDiagnostic operator()() const {
    return mlir::emitError(location, "'" + llvm::Twine(opName) + "' op ");
  }
};

} // namespace odsgen
