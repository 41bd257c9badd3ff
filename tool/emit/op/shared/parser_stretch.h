// Parses the part of an op whose values find their variables afterwards.
#pragma once

#include "parser.h"
#include "starts.h"
#include "stretch.h"

namespace odsgen {

/// Runs the parser of a Word, Attr or Opaque step, or sets what a Jump implies.
using StepParser = bool (*)(Parser &, unsigned step, bool isOptional);

/// An optional attribute at the end of an op would take its location.
inline bool parseLocation(Parser &p) {
  std::optional<mlir::Location> location;
  if (p.in.parseOptionalLocationSpecifier(location))
    return true;
  p.state.location = location.value_or(p.state.location);
  return false;
}

inline bool parseItem(Parser &p, const Grammar &grammar, StepParser parseStep,
                      bool isOptional, Item &item) {
  if (item.by == &comma)
    return (void)p.in.parseOptionalComma(), false;
  if (item.by->kind == Step::Operand)
    return isOptional ? isFailure(p.in.parseOptionalOperand(item.operand))
                      : failed(p.in.parseOperand(item.operand));
  if (item.by->kind == Step::Successor)
    return isOptional ? isFailure(p.in.parseOptionalSuccessor(item.successor))
                      : failed(p.in.parseSuccessor(item.successor));
  if (item.by->kind == Step::Type) {
    Type type;
    bool hasFailed = isOptional ? isFailure(p.in.parseOptionalType(type))
                                : failed(p.in.parseType(type));
    item.attr = type ? mlir::TypeAttr::get(type) : nullptr;
    return hasFailed;
  }
  p.held = item.by->kind == Step::Attr ? &item.attr : nullptr;
  bool hasFailed = parseStep(p, item.by - grammar.steps, isOptional);
  p.held = nullptr;
  item.starts = item.attr ? startsOf(item.attr) : 0;
  return hasFailed;
}

inline void assign(Parser &p, const Step &step, const Item &item) {
  if (step.kind == Step::Operand)
    addOperand(p.slots[step.index], item.operand);
  else if (step.kind == Step::Type)
    appendTypes(p.slots[step.index].types,
                llvm::cast<mlir::TypeAttr>(item.attr).getValue());
  else if (step.kind == Step::Attr)
    setAttr(p, step.index, item.attr);
  else if (step.kind == Step::Successor && step.flags & Step::List)
    p.successors.push_back(item.successor);
  else if (step.kind == Step::Successor)
    p.state.successors[step.index] = item.successor;
}

LLVM_ATTRIBUTE_NOINLINE inline bool
parseStretch(Parser &p, const Grammar &grammar, StepParser parseStep) {
  auto countBefore = [&](const Step &step) -> size_t {
    const Slot &slot = p.slots[step.index];
    return step.kind == Step::Type ? slot.types.size() : slot.operands.size();
  };
  Stretch stretch(grammar, countBefore);
  unsigned clauses = 0;
  bool isRead =
      stretch.read([&](const Step &step, bool isOptional, Item &item) {
        llvm::SMLoc location = item.operand.location =
            p.in.getCurrentLocation();
        if (parseItem(p, grammar, parseStep, isOptional, item))
          return Outcome::Failed;
        if (isOptional && location == p.in.getCurrentLocation())
          return Outcome::Declined;
        // Each clause deepens the search.
        bool isRepeated = step.flags & Step::Once && ++clauses > grammar.stop;
        return enterClause(p, isRepeated, step.words) ? Outcome::Failed
                                                      : Outcome::Read;
      });
  if (!isRead)
    return true;
  for (const Stretch::Share &share : stretch.shares) {
    const Step &step = *share.step;
    if (step.flags & Step::Implies)
      parseStep(p, &step - grammar.steps, false);
    if (step.kind == Step::Operand && p.slots[step.index].operands.empty())
      p.slots[step.index].location =
          share.first < stretch.items.size()
              ? stretch.items[share.first].operand.location
              : p.in.getCurrentLocation();
    for (unsigned i = 0; i < share.count; ++i)
      assign(p, step, stretch.items[share.first + 2 * i]);
    bool isSeen = false;
    for (const Stretch::Share &other : stretch.shares)
      if (step.flags & Step::Once && other.step == &step && other.count &&
          enterClause(p, isSeen, step.words))
        return true;
  }
  return false;
}

} // namespace odsgen
