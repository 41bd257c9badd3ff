// Parses the part of an op whose values find their variables afterwards.
#pragma once

#include "next_op.h"
#include "starts.h"
#include "stretch.h"

namespace odsgen {

/// Runs the parser of a Word, Attr or Opaque row, or sets what a Jump implies.
using RowParser = bool (*)(Parser &, unsigned row, bool isOptional);

/// An optional attribute at the end of an op would take its location.
inline bool parseLocation(Parser &p) {
  std::optional<mlir::Location> location;
  if (p.in.parseOptionalLocationSpecifier(location))
    return true;
  p.state.location = location.value_or(p.state.location);
  return false;
}

inline bool parseItem(Parser &p, const Grammar &grammar, RowParser parseRow,
                      bool isOptional, Item &item) {
  if (item.by == &comma)
    return (void)p.in.parseOptionalComma(), false;
  if (item.by->kind == Row::Operand)
    return isOptional ? isFailure(p.in.parseOptionalOperand(item.operand))
                      : failed(p.in.parseOperand(item.operand));
  if (item.by->kind == Row::Successor)
    return isOptional ? isFailure(p.in.parseOptionalSuccessor(item.successor))
                      : failed(p.in.parseSuccessor(item.successor));
  if (item.by->kind == Row::Type) {
    Type type;
    bool hasFailed = isOptional ? isFailure(p.in.parseOptionalType(type))
                                : failed(p.in.parseType(type));
    item.attr = type ? mlir::TypeAttr::get(type) : nullptr;
    return hasFailed;
  }
  p.held = item.by->kind == Row::Attr ? &item.attr : nullptr;
  bool hasFailed = parseRow(p, item.by - grammar.rows, isOptional);
  p.held = nullptr;
  item.starts = item.attr ? firstTokenOf(item.attr).sort : 0;
  return hasFailed;
}

inline void assign(Parser &p, const Row &row, const Item &item) {
  if (row.kind == Row::Operand)
    addOperand(p.slots[row.index], item.operand);
  else if (row.kind == Row::Type)
    appendTypes(p.slots[row.index].types,
                llvm::cast<mlir::TypeAttr>(item.attr).getValue());
  else if (row.kind == Row::Attr)
    setAttr(p, row.index, item.attr);
  else if (row.kind == Row::Successor && row.flags & Row::List)
    p.successors.push_back(item.successor);
  else if (row.kind == Row::Successor)
    p.state.successors[row.index] = item.successor;
}

LLVM_ATTRIBUTE_NOINLINE inline bool
parseStretch(Parser &p, const Grammar &grammar, RowParser parseRow) {
  auto countBefore = [&](const Row &row) -> size_t {
    const Slot &slot = p.slots[row.index];
    return row.kind == Row::Type ? slot.types.size() : slot.operands.size();
  };
  Stretch stretch(grammar, countBefore);
  unsigned clauses = 0;
  bool isRead = stretch.read([&](const Row &row, bool isOptional, Item &item) {
    if (row.flags & Row::YieldsToNextOp && stretch.canStop() && isAtNextOp(p))
      return Outcome::Declined;
    llvm::SMLoc location = item.operand.location = p.in.getCurrentLocation();
    if (parseItem(p, grammar, parseRow, isOptional, item))
      return Outcome::Failed;
    if (isOptional && location == p.in.getCurrentLocation())
      return Outcome::Declined;
    // Each clause deepens the search.
    bool isRepeated = row.flags & Row::Once && ++clauses > grammar.stop;
    return enterClause(p, isRepeated, row.words) ? Outcome::Failed
                                                 : Outcome::Read;
  });
  if (!isRead)
    return true;
  for (const Stretch::Share &share : stretch.shares) {
    const Row &row = *share.row;
    if (row.flags & Row::Implies)
      parseRow(p, &row - grammar.rows, false);
    if (row.kind == Row::Operand && p.slots[row.index].operands.empty())
      p.slots[row.index].location =
          share.first < stretch.items.size()
              ? stretch.items[share.first].operand.location
              : p.in.getCurrentLocation();
    for (unsigned i = 0; i < share.count; ++i)
      assign(p, row, stretch.items[share.first + 2 * i]);
    bool isSeen = false;
    for (const Stretch::Share &other : stretch.shares)
      if (row.flags & Row::Once && other.row == &row && other.count &&
          enterClause(p, isSeen, row.words))
        return true;
  }
  return false;
}

} // namespace odsgen
