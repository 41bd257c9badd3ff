// Parsing and printing of parameters, compiled once for each C++ type.
#pragma once

#include "kinds.h"
#include "text.h"

namespace odsgen {

/// Emits the errors of getChecked.
struct ErrorAt {
  mlir::AsmParser &parser;
  llvm::SMLoc location;
  mlir::InFlightDiagnostic operator()() const {
    return parser.emitError(location);
  }
};

LLVM_ATTRIBUTE_NOINLINE inline std::nullptr_t
failParameter(mlir::AsmParser &parser, const char *what) {
  return failAt(parser, parser.getCurrentLocation(), "failed to parse ", what);
}

/// Parses a float, or a list of them, as AsmPrinter prints it.
template <class T> struct FloatParser {
  static mlir::FailureOr<T> parse(mlir::AsmParser &parser) {
    if constexpr (ListTraits<T>::isList) {
      T list;
      if (parser.parseCommaSeparatedList([&]() -> mlir::ParseResult {
            auto element = FloatParser<ElementOf<T>>::parse(parser);
            if (mlir::succeeded(element))
              list.push_back(*element);
            return mlir::failure(mlir::failed(element));
          }))
        return mlir::failure();
      return list;
    } else {
      llvm::APFloat value{T()};
      if (parser.parseFloat(value.getSemantics(), value))
        return mlir::failure();
      return llvm::bit_cast<T>(
          static_cast<std::conditional_t<sizeof(T) == 4, uint32_t, uint64_t>>(
              value.bitcastToAPInt().getZExtValue()));
    }
  }
};

template <class T>
LLVM_ATTRIBUTE_NOINLINE mlir::FailureOr<T> parseValue(mlir::AsmParser &parser,
                                                      const char *what) {
  if constexpr (ListTraits<T>::isList)
    if (!parser.parseOptionalKeyword("__empty__"))
      return T();
  using Parser = std::conditional_t<isBareFloat<ElementOf<T>>(), FloatParser<T>,
                                    mlir::FieldParser<T, T>>;
  mlir::FailureOr<T> value = Parser::parse(parser);
  if (mlir::failed(value))
    failParameter(parser, what);
  return value;
}

template <class Dialect>
LLVM_ATTRIBUTE_NOINLINE void loadDialect(mlir::AsmParser &parser) {
  parser.getContext()->getOrLoadDialect<Dialect>();
}

/// Whether the parameter that an optional group starts with, and whose parser
/// began at start, is there. Each of three signs can mislead, so two must
/// agree: a parser may make up a value, and a default need not be the false
/// one.
template <class T>
bool startsGroup(mlir::AsmParser &parser, llvm::SMLoc start, T &value,
                 bool differsFromDefault) {
  bool tookText = parser.getCurrentLocation() != start;
  if constexpr (std::is_constructible_v<bool, T &>)
    return tookText + differsFromDefault + bool(value) >= 2;
  else
    return differsFromDefault || tookText;
}

/// Whether MLIR prints some values of the type as text that it cannot parse: a
/// byte as a character, a string bare, and a bit enum of no bits as nothing.
template <class Parsed> constexpr bool printsUnparsable() {
  if constexpr (std::is_void_v<Parsed>)
    return false;
  else if constexpr (std::is_integral_v<Parsed>)
    return sizeof(Parsed) == 1 && !std::is_same_v<Parsed, bool>;
  else if constexpr (std::is_enum_v<Parsed>)
    return isOwnEnum<Parsed>;
  else if constexpr (isStdOptional<Parsed>)
    return printsUnparsable<typename Parsed::value_type>();
  else if constexpr (ListTraits<Parsed>::isList)
    return printsUnparsable<ElementOf<Parsed>>();
  else
    return std::is_same_v<Parsed, std::string>;
}

/// Prints a value of such a type as the parser of Parsed reads it, or gives
/// false.
template <class Parsed, class T>
bool printParsable(mlir::AsmPrinter &printer, const T &value) {
  if constexpr (!printsUnparsable<Parsed>()) {
    return false;
  } else if constexpr (std::is_integral_v<Parsed> && std::is_integral_v<T>) {
    printer << +value;
  } else if constexpr (std::is_enum_v<Parsed> && std::is_same_v<Parsed, T>) {
    uint64_t start = printer.getStream().tell();
    printer << value;
    if (printer.getStream().tell() == start)
      printText(printer, "\"\"");
  } else if constexpr (isStdOptional<Parsed> && isStdOptional<T>) {
    return value && printParsable<typename Parsed::value_type>(printer, *value);
  } else if constexpr (ListTraits<Parsed>::isList && isRange<T>) {
    const char *separator = "";
    for (const auto &element : value) {
      printText(printer, std::exchange(separator, ", "));
      if (!printParsable<ElementOf<Parsed>>(printer, element))
        printer << element;
    }
  } else if constexpr (std::is_same_v<Parsed, std::string> &&
                       std::is_convertible_v<T, llvm::StringRef>) {
    printer.printString(value);
  } else {
    return false;
  }
  return true;
}

/// Parsed may be void for a type that needs no repair.
template <class Parsed, class T>
LLVM_ATTRIBUTE_NOINLINE void printValue(mlir::AsmPrinter &printer,
                                        llvm::StringRef before, T value) {
  printText(printer, before);
  if constexpr (printsUnparsable<Parsed>())
    if (printParsable<Parsed>(printer, value))
      return;
  printer.printStrippedAttrOrType(std::move(value));
}

} // namespace odsgen
