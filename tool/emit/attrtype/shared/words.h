// The first and last tokens of a value's text, for the few formats in which the
// text around it could be confused with them.
#pragma once

#include "keywords.h"
#include "sorts.h"

namespace odsgen {

/// Takes the dialect and the mnemonic off "#a.b<c>" or "#a<b c>", if more is
/// left.
inline std::string withoutDialect(std::string text) {
  llvm::StringRef rest =
      llvm::StringRef(text).drop_front().drop_while(isInKeyword);
  if (!llvm::StringRef(text).drop_back(rest.size()).contains('.') &&
      rest.consume_front("<") && rest.consume_back(">"))
    rest = rest.drop_while(isInKeyword);
  return rest.empty() ? text : rest.str();
}

inline std::string textOfKeyword(llvm::StringRef text) {
  return isKeywordList(text, '|') || isKeywordList(text, ',') ? text.str()
                                                              : "\"\"";
}

/// A float that has no decimal form with a point is printed as its bits, with
/// no sign. Either form may run into a letter after it.
inline const char *textOfFloat(const llvm::APFloat &value) {
  if (!value.isNegative() || !value.isFinite())
    return "0x0";
  llvm::SmallVector<char, 32> brief, full;
  value.toString(brief, 6, 0, false);
  value.toString(full);
  bool isDecimal = llvm::is_contained(full, '.') ||
                   llvm::APFloat(value.getSemantics(),
                                 llvm::StringRef(brief.data(), brief.size()))
                       .bitwiseIsEqual(value);
  return isDecimal ? "-0x0" : "0x0";
}

template <class T>
using Streamed =
    decltype(std::declval<llvm::raw_ostream &>() << std::declval<T>());

/// Gives nothing for a type that the user prints.
template <class Parsed, class T>
std::string textOf(const T &value, bool isQualified) {
  std::string text;
  llvm::raw_string_ostream stream(text);
  if constexpr (ListTraits<Parsed>::isList && isRange<T>) {
    if (value.empty())
      return "__empty__";
    return textOf<ElementOf<Parsed>>(*value.begin(), isQualified) + "," +
           textOf<ElementOf<Parsed>>(*std::prev(value.end()), isQualified);
  } else if constexpr (isStdOptional<Parsed> && isStdOptional<T>) {
    return value ? textOf<typename Parsed::value_type>(*value, true) : "None";
  } else if constexpr (std::is_same_v<Parsed, std::string>) {
    return "\"\"";
  } else if constexpr (std::is_same_v<T, bool>) {
    return value ? "true" : "false";
  } else if constexpr (std::is_integral_v<T>) {
    stream << +value;
  } else if constexpr (isBareFloat<T>()) {
    return textOfFloat(llvm::APFloat(value));
  } else if constexpr (isAttr<T> || isType<T>) {
    stream << value;
    if (!isQualified && mlir::AsmPrinter::detect_has_print_method<T>::value)
      return llvm::StringRef(text).starts_with("array<") ? "[]"
                                                         : withoutDialect(text);
  } else if constexpr (requiresText<T>() ||
                       (std::is_enum_v<T> &&
                        llvm::is_detected<Streamed, T>::value)) {
    stream << value;
    if (text.empty())
      return "\"\"";
  }
  return text;
}

/// An empty token stands for any keyword.
inline bool startsWith(llvm::StringRef text, llvm::StringRef token) {
  text = text.ltrim();
  if (text.empty() || !startsKeyword(text.front()))
    return !token.empty() && text.starts_with(token);
  return token.empty() || text.take_while(isInKeyword) == token;
}

/// Whether the parser of a std::optional takes the text, or fails on it.
template <class T> bool wouldTakeText(llvm::StringRef text) {
  text = text.ltrim();
  if constexpr (isStdOptional<T> && hasKnownParser<T>()) {
    using Value = typename T::value_type;
    if (text.empty() || text.starts_with("__"))
      return !text.empty() && std::is_enum_v<Value>;
    if (std::is_enum_v<Value>)
      return startsKeyword(text.front()) || text.front() == '"';
    if (std::is_integral_v<Value>)
      return isDigit(text.front()) || text.front() == '-' ||
             startsWith(text, "true") || startsWith(text, "false");
    return text.front() != '<';
  }
  return false;
}

/// Whether findsNoValue<T, Alternative> holds for the value, which prints as
/// text.
template <class T, class Alternative, class Value>
bool isOtherClass(const Value &value, llvm::StringRef text, bool isQualified) {
  if constexpr (std::is_same_v<Alternative, Value> &&
                ((isAttr<T> && isAttr<Value>) ||
                 (isType<T> && isType<Value>))) {
    bool hasDialect = text.starts_with(isAttr<T> ? "#" : "!");
    return value && (isQualified || !hasOwnSyntax<Value>()) &&
           (hasDialect || !hasOwnSyntax<T>()) &&
           !llvm::isa<T>(
               std::conditional_t<isAttr<T>, mlir::Attribute, mlir::Type>(
                   value));
  } else {
    return false;
  }
}

/// Prints a space if the texts would run into one token.
LLVM_ATTRIBUTE_NOINLINE inline void keepApart(mlir::AsmPrinter &printer,
                                              llvm::StringRef before,
                                              llvm::StringRef after) {
  if (before.empty() || after.empty())
    return;
  size_t start = before.size();
  while (start > 0 && isInKeyword(before[start - 1]))
    --start;
  llvm::StringRef word = before.drop_front(start);
  char sigil = start ? before[start - 1] : ' ', next = after.front();
  bool joins = isInKeyword(next);
  if (word.empty())
    joins = sigil == '-' && next == '>';
  else if (sigil == '!' || sigil == '#')
    joins = joins || next == '<' || next == '-';
  else if (llvm::all_of(word, isDigit))
    joins = isDigit(next) || next == '.' ||
            (word == "0" && after.size() > 1 && next == 'x' &&
             llvm::StringRef("0123456789abcdefABCDEF").contains(after[1]));
  if (joins)
    printText(printer, " ");
}

} // namespace odsgen
