// Finds the parser of an attribute or type by its mnemonic.
#pragma once

#include "text.h"

namespace odsgen {

/// Parse is the type of a class's parse function.
template <class Parse> struct Mnemonic {
  llvm::StringLiteral text;
  Parse *parse;
};

/// Gives no result, and sets unknown, if the next keyword is none of these.
template <class Parse, class Value, class... Args>
mlir::OptionalParseResult
parseByMnemonic(mlir::AsmParser &parser, const Mnemonic<Parse> *mnemonics,
                size_t count, llvm::StringRef *unknown, Value &value,
                Args... args) {
  // Only a KeywordSwitch can offer the mnemonics for code completion.
  mlir::AsmParser::KeywordSwitch<mlir::OptionalParseResult> keyword(parser);
  for (; count && !keyword.hasValue(); --count, ++mnemonics)
    keyword.Case(mnemonics->text, [&](llvm::StringRef, llvm::SMLoc) {
      value = mnemonics->parse(parser, args...);
      return mlir::success(bool(value));
    });
  return keyword.Default([&](llvm::StringRef text, llvm::SMLoc) {
    *unknown = text;
    return std::nullopt;
  });
}

inline std::nullptr_t failAsUnknown(mlir::AsmParser &parser,
                                    llvm::SMLoc location, const char *prefix,
                                    llvm::StringRef mnemonic,
                                    llvm::StringRef dialect) {
  parser.emitError(location, llvm::Twine(prefix) + mnemonic + "` in dialect `" +
                                 dialect + "`");
  return nullptr;
}

} // namespace odsgen
