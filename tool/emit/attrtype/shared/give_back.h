// A list takes the values after it that look like its elements, and gives them
// back.
#pragma once

#include "sorts.h"

namespace odsgen {

/// Whether the parser of Element reads the text of a T as that value.
template <class Element, class T> constexpr bool readsAsElement() {
  if constexpr ((isAttr<Element> || isType<Element>) &&
                !std::is_same_v<Element, T>)
    return std::is_base_of_v<Element, T> && !hasOwnSyntax<Element>() &&
           !hasOwnSyntax<T>();
  else
    return (std::is_same_v<Element, T> && !ListTraits<T>::isList &&
            requiresText<T>()) ||
           (std::is_integral_v<Element> && std::is_integral_v<T>);
}

template <class To, class T> bool fitsIn(const T &value) {
  if constexpr (std::is_integral_v<To> && std::is_integral_v<T> &&
                !std::is_same_v<To, T>)
    return static_cast<T>(static_cast<To>(value)) == value &&
           (static_cast<To>(value) > To()) == (value > T());
  else
    return true;
}

/// Moves the last element of a list into value. Gives false after an error.
template <class List, class T>
bool giveBack(mlir::AsmParser &parser, List &list, mlir::FailureOr<T> &value) {
  if constexpr (ListTraits<List>::isList &&
                readsAsElement<ElementOf<List>, T>()) {
    if (list.empty())
      return true;
    if (list.size() == 1)
      return failAt(parser, parser.getCurrentLocation(), "expected ','"), false;
    ElementOf<List> last = std::move(list.back());
    list.pop_back();
    if constexpr (isAttr<T> || isType<T>) {
      if (llvm::isa<T>(last))
        value = llvm::cast<T>(last);
    } else if (fitsIn<T>(last)) {
      value = static_cast<T>(std::move(last));
    }
    if (mlir::failed(value))
      return failAt(parser, parser.getCurrentLocation(),
                    "invalid kind of value after the list"),
             false;
  }
  return true;
}

} // namespace odsgen
