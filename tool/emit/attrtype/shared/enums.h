// What the parameterParser of an IntEnumAttr or a BitEnumAttr does, for all
// enums at once.
#pragma once

#include "keywords.h"
#include "values.h"

namespace odsgen {

/// The separator is '|' or ',' for a bit enum, and otherwise 0. addCase adds
/// the bits that a text stands for to value, if it is a case.
LLVM_ATTRIBUTE_NOINLINE inline bool
readEnum(mlir::AsmParser &parser, const char *what, const char *expected,
         char separator, bool (*addCase)(llvm::StringRef, uint64_t &),
         uint64_t &value) {
  llvm::SMLoc location = parser.getCurrentLocation();
  llvm::SMLoc
      refused; // a string that was taken, and is blamed as if it was not
  auto takeWord = [&](std::string &text) -> bool {
#ifdef ODSGEN_ENUM_PARAMETER_TAKES_STRING
    return !parser.parseKeywordOrString(&text);
#else
    // Only what printEnum has to quote may be a string.
    llvm::SMLoc start = parser.getCurrentLocation();
    if (llvm::StringRef keyword; !parser.parseOptionalKeyword(&keyword))
      return text = keyword, true;
    if (!parser.parseOptionalString(&text) && !isKeywordList(text, separator) &&
        (addCase(text, value) || (separator && text.empty())))
      return true;
    return failAt(parser, refused = start, "expected valid keyword"), false;
#endif
  };
  for (std::string text; takeWord(text);) {
    if (!addCase(text, value) && !(separator && text.empty())) {
      failAt(parser, location, expected);
      break;
    }
    if (!separator || (separator == ',' ? parser.parseOptionalComma()
                                        : parser.parseOptionalVerticalBar()))
      return true;
  }
  failAt(parser, refused.isValid() ? refused : parser.getCurrentLocation(),
         "failed to parse ", what);
  return false;
}

/// Prints the string of an enum's value, in quotes unless readEnum takes it
/// bare.
LLVM_ATTRIBUTE_NOINLINE inline void printEnum(mlir::AsmPrinter &printer,
                                              llvm::StringRef before,
                                              llvm::StringRef text,
                                              char separator) {
  printText(printer, before);
  if (isKeywordList(text, separator))
    printText(printer, text);
  else
    printer.printString(text);
}

/// The part of FailureOr that a required parameter needs. It compiles faster.
template <class Enum> struct ParsedEnum {
  Enum value = {};
  bool isParsed = false;

  ParsedEnum() = default;
  ParsedEnum(Enum value) : value(value), isParsed(true) {}
  Enum &operator*() { return value; }
  operator llvm::LogicalResult() const { return llvm::success(isParsed); }
};

template <class Result, class Enum,
          std::optional<Enum> (*symbolize)(llvm::StringRef)>
Result parseEnum(mlir::AsmParser &parser, const char *what,
                 const char *expected, char separator) {
  auto addCase = [](llvm::StringRef text, uint64_t &value) {
    std::optional<Enum> found = symbolize(text);
    if (found)
      value |= static_cast<uint64_t>(*found);
    return bool(found);
  };
  uint64_t value = 0;
  if (readEnum(parser, what, expected, separator, addCase, value))
    return static_cast<Enum>(value);
  return {};
}

} // namespace odsgen
