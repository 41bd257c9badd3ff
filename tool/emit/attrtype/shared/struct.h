// The keys and commas of the struct directive.
#pragma once

#include "text.h"

namespace odsgen {

struct StructKey {
  llvm::StringRef name;
  bool isRequired;
  bool isSeen = false;
};

/// Parses up to the next value, and gives the index of its key. Gives count at
/// the end of the struct, and -1 after an error. A list may have taken the
/// comma and the name.
LLVM_ATTRIBUTE_NOINLINE inline int nextKey(mlir::AsmParser &parser,
                                           StructKey *keys, int count,
                                           llvm::StringRef name = {}) {
  auto failHere = [&](const char *message, llvm::StringRef subject) {
    failAt(parser, parser.getCurrentLocation(), message, subject);
    return -1;
  };
  int seen = 0, required = 0;
  const StructKey *missing = nullptr;
  for (const StructKey *key = keys; key != keys + count; ++key) {
    seen += key->isSeen;
    required += key->isRequired;
    if (!missing && key->isRequired && !key->isSeen)
      missing = key;
  }

  if (!name.empty()) {
  } else if (!seen && !required) {
    if (parser.parseOptionalKeyword(&name))
      return count;
  } else if (seen && required == count && !missing) {
    return count;
  } else if (seen && required == count && parser.parseComma()) {
    return -1;
  } else if (seen && required != count && parser.parseOptionalComma()) {
    return missing ? failHere("struct is missing required parameter: ",
                              missing->name)
                   : count;
  } else if (parser.parseKeyword(&name)) {
    return failHere("expected a parameter name in struct", {});
  }
  if (parser.parseEqual())
    return -1;
  for (int i = 0; i < count; ++i) {
    if (!keys[i].isSeen && keys[i].name == name) {
      keys[i].isSeen = true;
      return i;
    }
  }
  return failHere("duplicate or unknown struct parameter name: ", name);
}

} // namespace odsgen
