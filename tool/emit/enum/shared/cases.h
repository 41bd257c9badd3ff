// The strings of an enum's cases, as a table.
#pragma once

#include "llvm/ADT/StringRef.h" // the includer has it

namespace odsgen {

struct EnumCase {
  const char *text;
  size_t size;
  uint64_t value;
};

LLVM_ATTRIBUTE_NOINLINE inline const EnumCase *
findCase(const EnumCase *cases, size_t count, llvm::StringRef text) {
  for (; count; --count, ++cases)
    if (llvm::StringRef(cases->text, cases->size) == text)
      return cases;
  return nullptr;
}

} // namespace odsgen
