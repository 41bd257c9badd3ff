// Regions and successors in assembly formats.
#pragma once

#include "parser.h"
#include "printer.h"

namespace odsgen {

using mlir::Region;

/// Adds to a parsed region what its text may leave out. It may be null.
using CompleteFn = void (*)(Parser &, Region &);

inline void ensureBlock(Parser &, Region &region) {
  if (region.empty())
    region.emplaceBlock();
}

template <class Op> void ensureTerminator(Parser &p, Region &region) {
  Op::ensureTerminator(region, p.in.getBuilder(), p.state.location);
}

LLVM_ATTRIBUTE_NOINLINE inline bool parseRegion(Parser &p, unsigned index,
                                                CompleteFn complete) {
  Region &region = *p.state.regions[index];
  if (p.in.parseRegion(region))
    return true;
  if (complete)
    complete(p, region);
  return false;
}

LLVM_ATTRIBUTE_NOINLINE inline bool
parseOptionalRegion(Parser &p, unsigned index, CompleteFn complete) {
  Region &region = *p.state.regions[index];
  mlir::OptionalParseResult result = p.in.parseOptionalRegion(region);
  if (isFailure(result))
    return true;
  if (complete && result.has_value())
    complete(p, region);
  return false;
}

/// Stops after `count` regions, unless that is 0.
LLVM_ATTRIBUTE_NOINLINE inline bool parseRegions(Parser &p, CompleteFn complete,
                                                 size_t count = 0) {
  std::unique_ptr<Region> region;
  mlir::OptionalParseResult first = p.in.parseOptionalRegion(region);
  if (!first.has_value() || failed(*first))
    return first.has_value();
  for (;;) {
    p.regions.push_back(std::move(region));
    if (p.regions.size() == count || p.in.parseOptionalComma())
      break;
    region = std::make_unique<Region>();
    if (p.in.parseRegion(*region))
      return true;
  }
  for (std::unique_ptr<Region> &parsed : p.regions)
    if (complete)
      complete(p, *parsed);
  return false;
}

LLVM_ATTRIBUTE_NOINLINE inline bool parseSuccessors(Parser &p, unsigned) {
  mlir::Block *block = nullptr;
  mlir::OptionalParseResult first = p.in.parseOptionalSuccessor(block);
  if (!first.has_value() || failed(*first))
    return first.has_value();
  for (;;) {
    p.successors.push_back(block);
    if (p.in.parseOptionalComma())
      return false;
    if (p.in.parseSuccessor(block))
      return true;
  }
}

LLVM_ATTRIBUTE_NOINLINE inline void printRegion(Printer &p, unsigned index,
                                                bool hasImplicitTerminator) {
  Region &region = p.op->getRegion(index);
  bool showsTerminator = true;
  if (hasImplicitTerminator && !region.empty()) {
    Operation *last = region.front().getTerminator();
    showsTerminator = last->getNumOperands() || last->getNumResults() ||
                      !last->getAttrDictionary().empty();
  }
  p.out.printRegion(region, /*printEntryBlockArgs=*/true, showsTerminator);
}

LLVM_ATTRIBUTE_NOINLINE inline void printRegions(Printer &p, unsigned first,
                                                 bool hasImplicitTerminator) {
  for (unsigned i = first; i < p.op->getNumRegions(); ++i) {
    print(p, i == first ? "" : ", ");
    printRegion(p, i, hasImplicitTerminator);
  }
}

LLVM_ATTRIBUTE_NOINLINE inline void printSuccessors(Printer &p,
                                                    unsigned first) {
  for (unsigned i = first; i < p.op->getNumSuccessors(); ++i) {
    print(p, i == first ? "" : ", ");
    p.out.printSuccessor(p.op->getSuccessor(i));
  }
}

} // namespace odsgen
