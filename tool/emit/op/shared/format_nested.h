// VariadicOfVariadic operands in assembly formats.
#pragma once

#include "parser.h"
#include "printer.h"

namespace odsgen {

using NestedOperands = llvm::SmallVector<llvm::SmallVector<UnresolvedOperand>>;
using NestedTypes = llvm::SmallVector<llvm::SmallVector<Type>>;

LLVM_ATTRIBUTE_NOINLINE inline bool parseNestedOperands(Parser &p,
                                                        unsigned index) {
  Slot &slot = begin(p, index);
  for (bool more = true; more && !p.in.parseOptionalLParen();
       more = !p.in.parseOptionalComma()) {
    size_t before = slot.operands.size();
    if (p.in.parseOperandList(slot.operands) || p.in.parseRParen())
      return true;
    slot.sizes.push_back(slot.operands.size() - before);
  }
  return false;
}

LLVM_ATTRIBUTE_NOINLINE inline bool parseNestedTypes(Parser &p, unsigned slot) {
  for (bool more = true; more && !p.in.parseOptionalLParen();
       more = !p.in.parseOptionalComma())
    if (p.in.parseOptionalRParen() &&
        (parseTypes(p, slot) || p.in.parseRParen()))
      return true;
  return false;
}

LLVM_ATTRIBUTE_NOINLINE inline void addNested(Slot &slot,
                                              const NestedOperands &groups) {
  for (const auto &group : groups) {
    slot.operands.append(group.begin(), group.end());
    slot.sizes.push_back(group.size());
  }
}

LLVM_ATTRIBUTE_NOINLINE inline void addNested(Slot &slot,
                                              const NestedTypes &groups) {
  for (const auto &group : groups)
    appendTypes(slot.types, group);
}

/// Splits the operands or types parsed so far, for a custom directive. Types
/// that are still to come have no groups yet.
template <class T>
llvm::SmallVector<llvm::SmallVector<T>>
regroup(const llvm::SmallVectorImpl<T> &flat, ArrayRef<int32_t> sizes) {
  llvm::SmallVector<llvm::SmallVector<T>> groups;
  ArrayRef<T> rest = flat;
  for (int32_t size :
       flat.empty() && std::is_same_v<T, Type> ? ArrayRef<int32_t>() : sizes) {
    groups.emplace_back(rest.take_front(size));
    rest = rest.drop_front(groups.back().size());
  }
  return groups;
}

inline ArrayRef<int32_t> nestedSizes(Printer &p, unsigned slot) {
  return llvm::cast<mlir::DenseI32ArrayAttr>(
      attr(p, p.shape.operands.groups[slot].sizesField));
}

LLVM_ATTRIBUTE_NOINLINE inline void printNested(Printer &p, unsigned slot,
                                                bool asTypes) {
  mlir::ValueRange all = values(p, slot);
  ArrayRef<int32_t> sizes = nestedSizes(p, slot);
  for (size_t i = 0, start = 0; i < sizes.size(); start += sizes[i++]) {
    print(p, i ? ", (" : "(");
    printValues(p, all.slice(start, sizes[i]), asTypes);
    print(p, ")");
  }
}

} // namespace odsgen
