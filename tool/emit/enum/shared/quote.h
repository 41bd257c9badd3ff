// Printing of enums that have values which are not keywords.
#pragma once

#include "llvm/ADT/StringRef.h"       // the includer has it
#include "llvm/Support/raw_ostream.h" // the includer has it

namespace odsgen {

LLVM_ATTRIBUTE_NOINLINE inline llvm::raw_ostream &
printKeywordOrString(llvm::raw_ostream &os, llvm::StringRef text,
                     bool quotesEmpty) {
  bool isBare = !text.empty() || !quotesEmpty, isFirst = true;
  for (char c : text) {
    isBare &= ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '_' ||
              (!isFirst && ((c >= '0' && c <= '9') || c == '$' || c == '.'));
    isFirst = false;
  }
  if (isBare)
    return os << text;
  os << '"';
  for (char c : text) {
    if (c == '"' || c == '\\')
      os << '\\' << c;
    else if (c >= '\n' && c <= '\f')
      os << "\\0" << char('A' + c - '\n');
    else
      os << c;
  }
  return os << '"';
}

} // namespace odsgen
