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
  llvm::SmallVector<int32_t> sizes;
  for (bool more = true; more && !p.in.parseOptionalLParen();
       more = !p.in.parseOptionalComma()) {
    size_t before = slot.operands.size();
    if (p.in.parseOperandList(slot.operands) || p.in.parseRParen())
      return true;
    sizes.push_back(slot.operands.size() - before);
  }
  setSizes(p.state, p.info, p.group(index).sizesField, sizes);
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

LLVM_ATTRIBUTE_NOINLINE inline void addNested(Parser &p, unsigned slot,
                                              const NestedOperands &groups) {
  llvm::SmallVector<int32_t> sizes;
  for (const auto &group : groups) {
    p.slots[slot].operands.append(group.begin(), group.end());
    sizes.push_back(group.size());
  }
  setSizes(p.state, p.info, p.group(slot).sizesField, sizes);
}

LLVM_ATTRIBUTE_NOINLINE inline void addNested(Parser &p, unsigned slot,
                                              const NestedTypes &groups) {
  for (const auto &group : groups)
    appendTypes(p.slots[slot].types, group);
}

/// Splits the operands or types parsed so far, for a custom directive.
template <class T>
llvm::SmallVector<llvm::SmallVector<T>> regroup(Parser &p, unsigned slot,
                                                ArrayRef<T> rest, bool isRef) {
  llvm::SmallVector<llvm::SmallVector<T>> groups;
  auto sizes = llvm::dyn_cast_or_null<mlir::DenseI32ArrayAttr>(
      parsedAttr(p, p.group(slot).sizesField));
  for (int32_t size :
       sizes &&isRef ? sizes.asArrayRef() : ArrayRef<int32_t>()) {
    groups.emplace_back(rest.take_front(size));
    rest = rest.drop_front(groups.back().size());
  }
  return groups;
}

inline NestedOperands nestedOperands(Parser &p, unsigned slot, bool isRef) {
  return regroup<UnresolvedOperand>(p, slot, allOperands(p, slot, isRef),
                                    isRef);
}

inline NestedTypes nestedTypes(Parser &p, unsigned slot, bool isRef) {
  return regroup<Type>(p, slot, allTypes(p, slot), isRef);
}

inline ArrayRef<int32_t> nestedSizes(Printer &p, unsigned slot) {
  return llvm::cast<mlir::DenseI32ArrayAttr>(
      attr(p, p.shape.operands.groups[slot].sizesField));
}

inline bool hasGroups(Printer &p, unsigned slot) {
  return !nestedSizes(p, slot).empty();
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
