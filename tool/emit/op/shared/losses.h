// Tests for the ops that a format cannot hold.
#pragma once

#include "print_op.h"
#include "printer.h"

namespace odsgen {

/// Such a block prints like none.
inline bool isOneEmptyBlock(mlir::Region &region) {
  return region.hasOneBlock() && region.front().empty() &&
         !region.getNumArguments();
}

inline bool isEmpty(mlir::Region &region) { return region.empty(); }

/// Tests one region, or all from `first` on.
LLVM_ATTRIBUTE_NOINLINE inline bool anyRegion(Printer &p, unsigned first,
                                              bool isList,
                                              bool (*test)(mlir::Region &)) {
  for (unsigned i = first; i < (isList ? p.op->getNumRegions() : first + 1);
       ++i)
    if (test(p.op->getRegion(i)))
      return true;
  return false;
}

/// Whether a parser would give a group other types than it has, or another
/// number, by taking those of the source.
LLVM_ATTRIBUTE_NOINLINE inline bool differs(Printer &p, unsigned slot,
                                            unsigned source, bool bothAreLists,
                                            bool comparesTypes) {
  mlir::ValueRange own = values(p, slot), given = values(p, source);
  bool isResult = slot >= p.shape.operands.size;
  if (bothAreLists ? own.size() != given.size()
      : isResult   ? own.size() != !given.empty()
                   : !own.empty() && given.empty())
    return true;
  for (size_t i = 0; comparesTypes && i < own.size(); ++i)
    if (own[i].getType() != given[bothAreLists ? i : 0].getType())
      return true;
  return false;
}

/// Whether the operands and results are not all of one type.
LLVM_ATTRIBUTE_NOINLINE inline bool hasSeveralTypes(Printer &p) {
  Type first = p.op->getResult(0).getType();
  for (mlir::OpOperand &operand : p.op->getOpOperands())
    if (operand.get().getType() != first)
      return true;
  for (unsigned i = 1; i < p.op->getNumResults(); ++i)
    if (p.op->getResult(i).getType() != first)
      return true;
  return false;
}

template <class Properties, class T> Properties ownerOf(T Properties::*member);

/// Whether a property has another value than in a new op.
template <auto member> bool isChanged(Printer &p) {
  using Properties = decltype(odsgen::ownerOf(member));
  const Properties &own = as<Properties>(properties(p.op));
  Properties reset = own;
  reset.*member = Properties().*member;
  return reset != own;
}

/// Whether the text of the next op starts with one of the words. That of a
/// terminator may be left out, and is missed if it is lost.
LLVM_ATTRIBUTE_NOINLINE inline bool precedesOpNamed(Printer &p,
                                                    StringRef words) {
  Operation *next = p.op->getBlock() ? p.op->getNextNode() : nullptr;
  return next && !next->getNumResults() && next->isRegistered() &&
         shareWord(printedName(next, p.defaultDialect), words) &&
         !next->hasTrait<mlir::OpTrait::IsTerminator>();
}

} // namespace odsgen
