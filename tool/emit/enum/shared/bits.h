// Conversions between bit enums and strings.
#pragma once

#include "cases.h"

namespace odsgen {

struct BitEnum {
  /// First come the groups that are printed in place of their bits, then the
  /// other cases that are printed, then those that are only parsed.
  const EnumCase *cases;
  size_t groups, printed, count;
  uint64_t validBits;
  const char *separator;
  /// The string for no bits, if there is one.
  const char *none;
};

LLVM_ATTRIBUTE_NOINLINE inline std::string joinBits(const BitEnum &info,
                                                    uint64_t bits) {
  assert(!(bits & ~info.validBits) && "invalid bits set in bit enum");
  std::string text;
  if (!bits && info.none)
    text.append(info.none);
  const char *separator = "";
  for (size_t i = 0; i < info.printed; ++i) {
    const EnumCase &next = info.cases[i];
    if ((bits & next.value) != next.value)
      continue;
    text.append(separator).append(next.text, next.size);
    separator = info.separator;
    if (i < info.groups)
      bits &= ~next.value;
  }
  return text;
}

LLVM_ATTRIBUTE_NOINLINE inline bool
splitBits(const BitEnum &info, llvm::StringRef text, uint64_t &bits) {
  bits = 0;
  if (info.none && text == info.none)
    return true;
  llvm::StringRef separator = llvm::StringRef(info.separator).trim();
  if (separator.empty()) {
    separator = " ";
    text = text.trim();
  }
  for (;;) {
    size_t end = text.find(separator);
    const EnumCase *found =
        findCase(info.cases, info.count, text.take_front(end).trim());
    if (!found)
      return false;
    bits |= found->value;
    if (end == llvm::StringRef::npos)
      return true;
    text = text.drop_front(end + separator.size()).ltrim();
  }
}

} // namespace odsgen
