// Replays a parser's stretch on the text that a printer is about to write.
#pragma once

#include "check.h"
#include "stretch.h"

namespace odsgen {

inline bool replayStretch(Printer &p, const Grammar &grammar,
                          const Printed *text, size_t size) {
  auto countBefore = [&](const Row &row) { return countValues(p, row); };
  Stretch stretch(grammar, countBefore);
  auto read = [&](const Row &row, bool isOptional, Item &item) {
    const Printed &next = text[stretch.items.size()];
    // Of the short forms, only that of a dense array has an optional parser.
    bool isUnknown = hasShortForm(row) && row.starts != StartsSquare;
    if (isOptional && !(isUnknown ? row.takes & next.starts : takes(row, next)))
      return Outcome::Declined;
    if (isOptional && isUnknown && !(next.starts & StartsHash))
      return Outcome::Failed;
    // An alias is read as the attribute that it stands for.
    item.starts =
        next.starts & ~StartsHash ? next.starts & ~StartsHash : next.starts;
    bool isSameValue =
        stretch.items.size() < size && couldHold(*next.by, item, false) &&
        (isOptional || row.kind != Row::Attr || row.sameAs == next.by->sameAs);
    return isSameValue ? Outcome::Read : Outcome::Failed;
  };
  if (!stretch.read(read) || stretch.items.size() != size)
    return false;
  // Whose a literal is matters only if it stands for a unit attribute.
  bool wordsCount = false;
  for (unsigned at = grammar.begin; at < grammar.stop; ++at)
    wordsCount |= grammar.rows[at].flags & Row::Implies;
  for (const Stretch::Share &share : stretch.shares)
    for (unsigned i = 0; i < share.count; ++i)
      if (text[share.first + 2 * i].by != share.row &&
          (wordsCount || share.row->kind != Row::Word))
        return false;
  return true;
}

} // namespace odsgen
