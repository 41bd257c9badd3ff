// Bit enums with no separator.
#pragma once

#include "syntax.h"

namespace odsgen {

/// With only spaces between them, the cases go on while the next word is one.
template <class Result, class Enum,
          std::optional<Enum> (*symbolize)(llvm::StringRef), class Parser>
Result parseSpacedBits(Parser &parser, const EnumSyntax &syntax) {
  using Value = typename Result::value_type;
  llvm::SmallVector<std::enable_if_t<bool(sizeof(Parser)), llvm::StringRef>>
      words;
  for (const char *at = syntax.texts; words.size() < syntax.count;)
    at += words.emplace_back(at).size() + 1;
  auto location = parser.getCurrentLocation();
  uint64_t value = 0;
  bool isFound = false;
  for (llvm::StringRef word; !parser.parseOptionalKeyword(&word, words);)
    isFound = addCase<Enum, symbolize>(word, value);
  if (isFound || !std::is_same_v<Value, Enum>)
    return isFound ? Value(static_cast<Enum>(value)) : Value();
  // With no case for it, the value 0 is printed as an empty string.
  if (std::string text; !parser.parseOptionalString(&text) && text.empty())
    return Value();
  parser.emitError(location, "expected one of [")
      << syntax.cases << "] for " << syntax.summary;
  return Result();
}

} // namespace odsgen
