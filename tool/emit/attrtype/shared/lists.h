// MLIR's parser of a list takes every comma after it. This one leaves those
// that belong to the rest of the format.
#pragma once

#include "reader.h"
#include "values.h"

namespace odsgen {

/// At each comma, which the reader then holds, stops says if the list has
/// ended.
template <class T>
LLVM_ATTRIBUTE_NOINLINE mlir::FailureOr<T> parseList(
    Reader &reader, const char *what, llvm::function_ref<bool()> stops,
    mlir::FailureOr<ElementOf<T>> (*parseHeldElement)(Reader &,
                                                      const char *) = nullptr) {
  if constexpr (!ListTraits<T>::isList) {
    return parseValue<T>(reader.parser, what);
  } else {
    T list;
    if (!reader.parser.parseOptionalKeyword("__empty__"))
      return list;
    do {
      auto element = reader.held
                         ? parseHeldElement(reader, what)
                         : parseValue<ElementOf<T>>(reader.parser, what);
      if (mlir::failed(element))
        return mlir::failure();
      list.push_back(std::move(*element));
    } while (reader.lookingAt(",") && !stops() && reader.takeIf(","));
    return list;
  }
}

} // namespace odsgen
