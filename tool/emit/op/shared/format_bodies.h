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

/// Adds one to the variadic regions.
LLVM_ATTRIBUTE_NOINLINE inline bool
parseNextRegion(Parser &p, CompleteFn complete, bool isOptional) {
  auto region = std::make_unique<Region>();
  mlir::OptionalParseResult result = isOptional
                                         ? p.in.parseOptionalRegion(*region)
                                         : p.in.parseRegion(*region);
  if (!result.has_value() || failed(*result))
    return result.has_value();
  if (complete)
    complete(p, *region);
  p.regions.push_back(std::move(region));
  return false;
}

LLVM_ATTRIBUTE_NOINLINE inline bool parseRegions(Parser &p,
                                                 CompleteFn complete) {
  bool hasFailed = parseNextRegion(p, complete, true);
  while (!hasFailed && !p.regions.empty() && !p.in.parseOptionalComma())
    hasFailed = parseNextRegion(p, complete, false);
  return hasFailed;
}

inline bool foundRegions(Parser &p) { return !p.regions.empty(); }

inline bool foundBlocks(Parser &p, unsigned index) {
  return !p.state.regions[index]->empty();
}

inline bool parseSuccessor(Parser &p, unsigned index) {
  return failed(p.in.parseSuccessor(p.state.successors[index]));
}

LLVM_ATTRIBUTE_NOINLINE inline bool parseSuccessors(Parser &p) {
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

inline bool hasBlocks(Printer &p, unsigned index) {
  return !p.op->getRegion(index).empty();
}

inline bool hasRegions(Printer &p, unsigned first) {
  return p.op->getNumRegions() > first;
}

inline bool hasSuccessors(Printer &p, unsigned first) {
  return p.op->getNumSuccessors() > first;
}

inline void printSuccessor(Printer &p, unsigned index) {
  p.out.printSuccessor(p.op->getSuccessor(index));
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
    printSuccessor(p, i);
  }
}

} // namespace odsgen
