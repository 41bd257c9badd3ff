// Plays a parser's stretch on the text that a printer is about to write.
#pragma once

#include "check.h"
#include "stretch.h"

namespace odsgen {

inline bool playStretch(Printer &p, const Grammar &grammar, const Printed *text,
                        size_t size) {
  auto countBefore = [&](const Step &step) { return countValues(p, step); };
  Stretch stretch(grammar, countBefore);
  auto read = [&](const Step &step, bool isOptional, Item &item) {
    const Printed &next = text[stretch.items.size()];
    if (isOptional && !takes(step, next))
      return Outcome::Declined;
    if (isOptional && hasShortForm(step) && !(next.starts & StartsHash))
      return Outcome::Failed;
    // An alias is read as the attribute that it stands for.
    item.starts =
        next.starts & ~StartsHash ? next.starts & ~StartsHash : next.starts;
    bool isSameValue =
        stretch.items.size() < size && owns(*next.by, item, false) &&
        (isOptional || step.kind != Step::Attr || step.like == next.by->like);
    return isSameValue ? Outcome::Read : Outcome::Failed;
  };
  if (!stretch.read(read) || stretch.items.size() != size)
    return false;
  // Whose a literal is matters only if it stands for a unit attribute.
  bool wordsCount = false;
  for (unsigned at = grammar.begin; at < grammar.stop; ++at)
    wordsCount |= grammar.steps[at].flags & Step::Implies;
  for (const Stretch::Share &share : stretch.shares)
    for (unsigned i = 0; i < share.count; ++i)
      if (text[share.first + 2 * i].by != share.step &&
          (wordsCount || share.step->kind != Step::Word))
        return false;
  return true;
}

} // namespace odsgen
