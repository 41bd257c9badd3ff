// How IR spells enums. Headers carry this part, so its parsers are templates:
// they need no definition of AsmParser, and cost nothing until they are used.
#pragma once

#include "llvm/ADT/SmallVector.h"     // the includer has it
#include "llvm/ADT/StringRef.h"       // the includer has it
#include "llvm/Support/raw_ostream.h" // the includer has it
#include <optional>                   // the includer has it

namespace odsgen {

struct EnumSyntax {
  const char *summary, *cases;
  /// What joins the keywords of a value. Null if it is one keyword or string.
  const char *separator;
  bool joinsWithComma, isBits;
  /// If an optional enum is absent before any other word: the cases, each with
  /// a null character after it.
  const char *texts = nullptr;
  unsigned count = 0;
};

template <class Parser>
bool lacksWord(Parser &parser, const EnumSyntax &syntax, bool,
               llvm::StringRef &keyword, std::string &text, long) {
  return bool(syntax.separator ? parser.parseOptionalKeyword(&keyword)
                               : parser.parseOptionalKeywordOrString(&text));
}

/// For a parser that can be told which words to take.
template <class Parser>
auto lacksWord(Parser &parser, const EnumSyntax &syntax, bool isOptional,
               llvm::StringRef &keyword, std::string &text, int)
    -> decltype(bool(parser.parseOptionalKeywordOrString(&text, keyword))) {
  if (!isOptional || !syntax.texts)
    return lacksWord(parser, syntax, isOptional, keyword, text, 0L);
  // The type depends on Parser, so that only a call instantiates it.
  llvm::SmallVector<std::enable_if_t<bool(sizeof(Parser)), llvm::StringRef>>
      words;
  for (const char *at = syntax.texts; words.size() < syntax.count;)
    at += words.emplace_back(at).size() + 1;
  if (syntax.separator)
    return bool(parser.parseOptionalKeyword(&keyword, words));
  // Several bits are printed as one string, which is none of the cases.
  return parser.parseOptionalKeywordOrString(&text, words) &&
         (!syntax.isBits || parser.parseOptionalString(&text));
}

enum class Parsed { Value, Nothing, Error };

/// addCase adds the bits that a text stands for to value, if it is a case.
template <class Parser>
LLVM_ATTRIBUTE_NOINLINE Parsed
readEnum(Parser &parser, const EnumSyntax &syntax, bool isOptional,
         bool (*addCase)(llvm::StringRef, uint64_t &), uint64_t &value) {
  for (bool isFirst = true;; isFirst = false) {
    auto location = parser.getCurrentLocation();
    std::string buffer;
    llvm::StringRef text;
    if (lacksWord(parser, syntax, isOptional, text, buffer, 0)) {
      if (syntax.separator && isFirst && !isOptional &&
          !parser.parseOptionalString(&buffer) && buffer.empty())
        return Parsed::Value;
      if (isOptional && isFirst)
        return Parsed::Nothing;
      auto error = parser.emitError(location, "expected keyword for ");
      error << syntax.summary;
      if (isOptional)
        error << " after '" << syntax.separator << "'";
      return Parsed::Error;
    }
    if (!syntax.separator)
      text = buffer;
    if (!addCase(text, value) && !(syntax.isBits && text.empty())) {
      parser.emitError(location, "expected one of [")
          << syntax.cases << "] for " << syntax.summary << ", got: " << text;
      return Parsed::Error;
    }
    if (!syntax.separator ||
        (syntax.joinsWithComma ? parser.parseOptionalComma()
                               : parser.parseOptionalVerticalBar()))
      return Parsed::Value;
  }
}

template <class Enum, std::optional<Enum> (*symbolize)(llvm::StringRef)>
bool addCase(llvm::StringRef text, uint64_t &value) {
  std::optional<Enum> found = symbolize(text);
  if (found)
    value |= static_cast<uint64_t>(*found);
  return found.has_value();
}

/// Result is a FailureOr of the enum, or of an optional one.
template <class Result, class Enum,
          std::optional<Enum> (*symbolize)(llvm::StringRef), class Parser>
Result parseEnum(Parser &parser, const EnumSyntax &syntax) {
  using Value = typename Result::value_type;
  uint64_t value = 0;
  Parsed parsed = readEnum(parser, syntax, !std::is_same_v<Value, Enum>,
                           addCase<Enum, symbolize>, value);
  if (parsed == Parsed::Error)
    return Result();
  return parsed == Parsed::Value ? Value(static_cast<Enum>(value)) : Value();
}

} // namespace odsgen
