// What the compiler can tell of the text that a type's parser takes.
#pragma once

#include "../../tokensorts/token_sorts.h"
#include "values.h"

namespace odsgen {

template <class T>
constexpr bool isInteger =
    std::is_integral_v<T> || std::is_same_v<T, llvm::APInt>;
template <class T>
constexpr bool isAttr = std::is_base_of_v<mlir::Attribute, T>;
template <class T> constexpr bool isType = std::is_base_of_v<mlir::Type, T>;

/// Whether an attribute or type can be written without its dialect.
template <class T> constexpr bool hasOwnSyntax() {
  if constexpr (isAttr<T>)
    return mlir::AsmParser::detect_has_parse_method<T>::value;
  else if constexpr (isType<T>)
    return mlir::AsmParser::detect_type_has_parse_method<T>::value;
  else
    return false;
}

/// These formats count `loc` as a name or an attribute, and never as its own
/// sort.
template <class T> constexpr unsigned startsOf() {
  constexpr unsigned anyAttr = StartsAnyAttr & ~StartsLoc;
  if constexpr (isStdOptional<T>)
    return isAttr<typename T::value_type> ? anyAttr
                                          : startsOf<typename T::value_type>();
  else if constexpr (hasOwnSyntax<T>())
    return StartsAnyText;
  else if constexpr (isAttr<T>)
    return anyAttr;
  else if constexpr (isType<T>)
    return StartsAnyType;
  else if constexpr (ListTraits<T>::isList)
    return startsOf<ElementOf<T>>();
  else if constexpr (isInteger<T>)
    return StartsNumber | StartsBool;
  else if constexpr (isBareFloat<T>())
    return StartsNumber;
  else if constexpr (std::is_same_v<T, std::string>)
    return StartsString;
  else if constexpr (isOwnEnum<T>)
    return StartsString | (StartsAnyKeyword & ~StartsLoc);
  else
    return StartsAnyText;
}

template <class T> constexpr bool requiresText() {
  if constexpr (ListTraits<T>::isList)
    return requiresText<ElementOf<T>>();
  else
    return isAttr<T> || isType<T> || isInteger<T> || isBareFloat<T>() ||
           isOwnEnum<T> || std::is_same_v<T, std::string> ||
           std::is_same_v<T, mlir::AffineMap>;
}

template <class T> constexpr bool hasKnownParser() {
  if constexpr (isStdOptional<T>) {
    using Value = typename T::value_type;
    return isAttr<Value> || std::is_integral_v<Value> || isOwnEnum<Value>;
  } else {
    return requiresText<T>();
  }
}

template <class T> constexpr bool canTry() {
  return isInteger<T> || std::is_same_v<T, std::string> ||
         (isType<T> && !hasOwnSyntax<T>());
}

template <class Parsed, class T> bool isPrintable(const T &value) {
  if constexpr (!hasKnownParser<Parsed>())
    return false;
  else if constexpr (isAttr<T> || isType<T> ||
                     std::is_same_v<T, mlir::AffineMap>)
    return !!value;
  else if constexpr (isStdOptional<T>)
    return value.has_value();
  else
    return true;
}

/// LLVM prints an empty optional as None, which MLIR's parser does not take.
template <class T> bool takesNone(mlir::AsmParser &parser) {
  if constexpr (isStdOptional<T> && hasKnownParser<T>())
    return !std::is_enum_v<typename T::value_type> &&
           !parser.parseOptionalKeyword("None");
  else
    return false;
}

/// These two are for a parameter that no format names, whose type may have no
/// text.
template <class T>
mlir::FailureOr<T> parseIfParsable(mlir::AsmParser &parser, const char *what) {
  if constexpr (hasKnownParser<T>() && (hasParser<T> || isBareFloat<T>()))
    return parseValue<T>(parser, what);
  failParameter(parser, what);
  return mlir::failure();
}

template <class Parsed, class T>
void printIfParsable(mlir::AsmPrinter &printer, llvm::StringRef before,
                     const T &value) {
  printText(printer, before);
  if constexpr (hasKnownParser<Parsed>() &&
                (!ListTraits<Parsed>::isList ||
                 std::is_same_v<T, llvm::ArrayRef<ElementOf<Parsed>>>)) {
    if (!printParsable<Parsed>(printer, value))
      printer << value;
  } else if constexpr (hasKnownParser<Parsed>() && std::is_same_v<Parsed, T>) {
    printIfParsable<Parsed>(printer, "",
                            llvm::ArrayRef<ElementOf<Parsed>>(value));
  }
}

} // namespace odsgen
