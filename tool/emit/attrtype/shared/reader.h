// AsmParser cannot look at a token without taking it, and only its lexer knows
// where the text ends. So a parser takes the tokens that settle a choice, and
// holds them for the elements that they belong to.
#pragma once

#include "text.h"

namespace odsgen {

LLVM_ATTRIBUTE_NOINLINE inline bool takeToken(mlir::AsmParser &parser,
                                              llvm::StringRef token) {
  switch (token.front()) {
  case ',':
    return !parser.parseOptionalComma();
  case ':':
    return !parser.parseOptionalColon();
  case '=':
    return !parser.parseOptionalEqual();
  case '<':
    return !parser.parseOptionalLess();
  case '>':
    return !parser.parseOptionalGreater();
  case '(':
    return !parser.parseOptionalLParen();
  case ')':
    return !parser.parseOptionalRParen();
  case '[':
    return !parser.parseOptionalLSquare();
  case ']':
    return !parser.parseOptionalRSquare();
  case '{':
    return !parser.parseOptionalLBrace();
  case '}':
    return !parser.parseOptionalRBrace();
  case '?':
    return !parser.parseOptionalQuestion();
  case '+':
    return !parser.parseOptionalPlus();
  case '*':
    return !parser.parseOptionalStar();
  case '.':
    return !parser.parseOptionalEllipsis();
  case '-':
    return token.size() == 1 ? !parser.parseOptionalMinus()
                             : !parser.parseOptionalArrow();
  default:
    return !parser.parseOptionalKeyword(token);
  }
}

/// A run of tokens has spaces between them.
struct Reader {
  mlir::AsmParser &parser;
  llvm::StringRef tokens = {};
  /// A value may be held after the tokens. One that is Broken has been
  /// reported.
  enum Held { Nothing, Integer, String, Attr, Type, Broken } held = Nothing;
  llvm::SMLoc location = {};
  /// The attribute or type, or the attribute that stands for the number or
  /// string.
  const void *value = nullptr;

  bool isHolding() const { return !tokens.empty() || held; }

  LLVM_ATTRIBUTE_NOINLINE bool lookingAt(const char *run) {
    for (size_t start = 0, end = 0;; start = ++end) {
      while (run[end] && run[end] != ' ')
        ++end;
      llvm::StringRef part(run, end);
      if (start < tokens.size()) {
        if (!tokens.starts_with(part) ||
            (end < tokens.size() && tokens[end] != ' '))
          return false;
      } else if (!held && takeToken(parser, part.drop_front(start))) {
        tokens = part;
      } else {
        return false;
      }
      if (!run[end])
        return true;
    }
  }

  LLVM_ATTRIBUTE_NOINLINE bool takeIf(const char *token) {
    if (!lookingAt(token))
      return false;
    tokens = tokens.substr(llvm::StringRef(token).size() + 1);
    return true;
  }

  LLVM_ATTRIBUTE_NOINLINE mlir::ParseResult expectHeld(const char *token) {
    if (takeIf(token))
      return mlir::success();
    if (held != Broken)
      parser.emitError(parser.getCurrentLocation(),
                       llvm::Twine("expected '") + token + "'");
    return mlir::failure();
  }

  /// Reports what is held where nothing can use it.
  LLVM_ATTRIBUTE_NOINLINE bool refuseHeld() {
    if (isHolding() && held != Broken)
      failAt(parser, parser.getCurrentLocation(), "unexpected ",
             tokens.empty() ? "value" : tokens);
    return isHolding();
  }

  /// After a comma, takes a key that a struct has not had, and holds it alone.
  template <class Key>
  LLVM_ATTRIBUTE_NOINLINE bool lookingAtKey(const Key *keys, int count) {
    for (const Key *key = keys; key != keys + count; ++key) {
      if (!key->isSeen && !parser.parseOptionalKeyword(key->name)) {
        tokens = key->name;
        return true;
      }
    }
    return false;
  }

  /// Gives the key of a struct, if a list has ended at one.
  llvm::StringRef takeKey() {
    llvm::StringRef key = std::exchange(tokens, {});
    return key.starts_with(",") ? key.substr(2) : key;
  }
};

} // namespace odsgen
