// MLIR's parser of a list takes every comma after it. These leave those that
// belong to the rest of the format.
#pragma once

#include "values.h"

namespace odsgen {

/// Counts the commas from here to the closing bracket, but not those in others.
LLVM_ATTRIBUTE_NOINLINE inline int countCommas(mlir::AsmParser &parser) {
  int commas = 0, angles = 0, others = 0;
  for (const char *at = parser.getCurrentLocation().getPointer();
       *at && angles >= 0 && others >= 0; at += *at != 0) {
    if (*at == '"')
      for (++at; *at && *at != '"'; ++at)
        at += at[0] == '\\' && at[1];
    else if (at[0] == '/' && at[1] == '/')
      at += std::strcspn(at, "\n");
    else if (at[0] == '-' && at[1] == '>')
      ++at;
    else if (std::strchr("([{}])", *at))
      others += std::strchr("([{", *at) ? 1 : -1;
    else if (!others) {
      angles += (*at == '<') - (*at == '>');
      commas += !angles && *at == ',';
    }
  }
  return commas;
}

/// Whether a comma and the next key of a struct come next.
LLVM_ATTRIBUTE_NOINLINE inline bool isAtKey(mlir::AsmParser &parser) {
  const char *at = parser.getCurrentLocation().getPointer();
  if (*at++ != ',')
    return false;
  at += std::strspn(at, " \t\r\n");
  while (unsigned((*at | 32) - 'a') < 26 || unsigned(*at - '0') < 10 ||
         *at == '_')
    ++at;
  return at[std::strspn(at, " \t\r\n")] == '=';
}

/// Leaves `kept` commas before the closing bracket. With none, it is a struct's
/// member. Only MLIR's own parser of lists has an ElementT.
template <class T, class Element = typename mlir::FieldParser<T, T>::ElementT>
LLVM_ATTRIBUTE_NOINLINE mlir::FailureOr<T>
parseList(mlir::AsmParser &parser, const char *what, int kept) {
  T list;
  int commas = kept ? countCommas(parser) - kept : 0;
  do {
    auto element = parseValue<Element>(parser, what);
    if (mlir::failed(element))
      return mlir::failure();
    list.push_back(std::move(*element));
  } while ((kept ? commas-- > 0 : !isAtKey(parser)) &&
           !parser.parseOptionalComma());
  return list;
}

template <class T>
mlir::FailureOr<T> parseList(mlir::AsmParser &parser, const char *what, long) {
  return parseValue<T>(parser, what);
}

} // namespace odsgen
