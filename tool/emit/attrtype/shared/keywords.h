// What MLIR's lexer takes for a keyword.
#pragma once

#include "llvm/ADT/StringRef.h" // the includer has it

namespace odsgen {

inline bool isDigit(char c) { return c >= '0' && c <= '9'; }

inline bool startsKeyword(char c) {
  return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '_';
}

inline bool isInKeyword(char c) {
  return startsKeyword(c) || isDigit(c) || c == '$' || c == '.';
}

/// Whether the text is keywords, with the separator and maybe spaces between.
inline bool isKeywordList(llvm::StringRef text, char separator) {
  bool wantsKeyword = true, isAfterSpace = false;
  for (char c : text) {
    if (separator && c == separator && !wantsKeyword)
      wantsKeyword = true;
    else if (wantsKeyword ? startsKeyword(c) : isInKeyword(c) && !isAfterSpace)
      wantsKeyword = false;
    else if (c != ' ' || !separator)
      return false;
    isAfterSpace = c == ' ';
  }
  return !wantsKeyword;
}

} // namespace odsgen
