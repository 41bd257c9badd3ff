// Spaces are placed as if optional groups were absent, so none follows a group
// that comes right after an opening bracket. This adds one where two tokens
// would otherwise run into one.
#pragma once

#include "text.h"

namespace odsgen {

/// What some text starts or ends with.
enum class Edge { Other, Number, Word };

template <class T> Edge edgeOf(const T &value, bool atEnd) {
  constexpr bool isIR =
      std::is_base_of_v<mlir::Type, T> || std::is_base_of_v<mlir::Attribute, T>;
  if constexpr (std::is_enum_v<T> || std::is_same_v<T, bool>) {
    return Edge::Word;
  } else if constexpr (std::is_integral_v<T>) {
    return atEnd || value > 0 || !value ? Edge::Number : Edge::Other;
  } else if constexpr (isIR &&
                       !mlir::AsmPrinter::detect_has_print_method<T>::value) {
    std::string text;
    llvm::raw_string_ostream(text) << value;
    char c = atEnd ? text.back() : text.front();
    if (c >= '0' && c <= '9')
      return atEnd ? Edge::Word : Edge::Number;
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z' ? Edge::Word : Edge::Other;
  } else {
    return Edge::Other;
  }
}

template <class T> Edge edgeOf(const std::optional<T> &value, bool atEnd) {
  return value ? edgeOf(*value, atEnd) : Edge::Other;
}

inline void keepApart(mlir::AsmPrinter &printer, Edge end, Edge start) {
  if (start != Edge::Other && (end == Edge::Word || end == start))
    print(printer, " ");
}

} // namespace odsgen
