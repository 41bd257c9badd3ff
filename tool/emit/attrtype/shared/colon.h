// A string, and an attribute of a dialect, take a colon after them for the
// start of their type.
#pragma once

#include "held.h"

namespace odsgen {

LLVM_ATTRIBUTE_NOINLINE inline bool hasType(mlir::Attribute attr) {
  auto typed = llvm::dyn_cast_if_present<mlir::TypedAttr>(attr);
  return typed && !llvm::isa<mlir::NoneType>(typed.getType());
}

template <class T>
constexpr bool canShareColon =
    std::is_same_v<T, mlir::Attribute> || std::is_same_v<T, mlir::StringAttr> ||
    std::is_same_v<T, mlir::TypedAttr>;

/// Prints the type of an attribute that would otherwise take the colon.
LLVM_ATTRIBUTE_NOINLINE inline void printWithType(mlir::AsmPrinter &printer,
                                                  mlir::Attribute attr,
                                                  bool sharesColon) {
  if (attr && mlir::succeeded(printer.printAlias(attr)))
    return;
  printer.printAttribute(attr);
  if (attr && !hasType(attr) &&
      (llvm::isa<mlir::StringAttr>(attr)
           ? !sharesColon
           : llvm::isa<mlir::OpaqueAttr>(attr) ||
                 attr.getDialect().getNamespace() != "builtin"))
    printText(printer, " : none");
}

template <class Parsed, class T>
void printBeforeColon(mlir::AsmPrinter &printer, const T &value,
                      bool isQualified, bool sharesColon) {
  if constexpr (isAttr<T>) {
    if constexpr (mlir::AsmPrinter::detect_has_print_method<T>::value) {
      uint64_t start = printer.getStream().tell();
      if (!isQualified && mlir::succeeded(printer.printAlias(value)))
        return;
      if (!isQualified)
        value.print(printer);
      if (printer.getStream().tell() != start)
        return;
    }
    printWithType(printer, value, sharesColon && canShareColon<Parsed>);
  } else if constexpr (ListTraits<Parsed>::isList &&
                       isAttr<ElementOf<Parsed>> &&
                       std::is_same_v<T, llvm::ArrayRef<ElementOf<Parsed>>>) {
    for (const auto &element : value.drop_back()) {
      isQualified ? printer.printAttribute(element)
                  : printer.printStrippedAttrOrType(element);
      printText(printer, ", ");
    }
    printBeforeColon<ElementOf<Parsed>>(printer, value.back(), isQualified,
                                        false);
  } else if (!isQualified) {
    printValue<Parsed>(printer, "", value);
  } else if (!printParsable<Parsed>(printer, value)) {
    printer << value;
  }
}

/// Parses a string that the format has a colon after. What follows that colon
/// is the string's type only if there is a second one.
LLVM_ATTRIBUTE_NOINLINE inline mlir::StringAttr
parseStringBeforeColon(Reader &reader) {
  std::string text;
  if (reader.isHolding() || reader.parser.parseOptionalString(&text))
    return {};
  if (reader.lookingAt(":"))
    holdValue(reader, Reader::Type, false);
  if (reader.held != Reader::Type || reader.parser.parseOptionalColon())
    return mlir::StringAttr::get(reader.parser.getContext(), text);
  reader.held = Reader::Nothing;
  return mlir::StringAttr::get(text,
                               mlir::Type::getFromOpaquePointer(reader.value));
}

template <class T>
mlir::FailureOr<T> parseBeforeColon(Reader &reader, const char *what) {
  if constexpr (canShareColon<T>)
    if (mlir::StringAttr string = parseStringBeforeColon(reader))
      return llvm::cast<T>(string);
  return parseHeld<T>(reader, what);
}

} // namespace odsgen
