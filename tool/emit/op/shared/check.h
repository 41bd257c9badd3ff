// Finds out, before an op is printed, whether its parser would read the custom
// form back. It lists the literals and values of that text by how they start,
// and replays the parser's choices on them. It looks at no other op and renders
// no value. Text that only the user's code knows is taken to differ from all
// other.
#pragma once

#include "grammar.h"

namespace odsgen {

/// A literal or value that the printer is about to write.
struct Printed {
  const Row *by;
  /// The sorts of its first token, and the words that this can be.
  uint16_t starts, flags;
  StringRef words;
  /// Its place in a list.
  unsigned position;
};

LLVM_ATTRIBUTE_NOINLINE inline bool takes(const Row &row, const Printed &next) {
  if (!(row.takes | row.wordSorts))
    return next.by == &row;
  return row.takes & next.starts || shareWord(row.words, next.words);
}

inline size_t countValues(Printer &p, const Row &row) {
  return row.kind == Row::Successor ? p.op->getNumSuccessors() - row.index
         : row.kind == Row::Opaque  ? p.op->getNumRegions() - row.index
                                    : values(p, row.index).size();
}

LLVM_ATTRIBUTE_NOINLINE inline bool runsInto(const Printed &one,
                                             const Printed &next) {
  StringRef word = next.by->kind == Row::Word ? next.words : "";
  return (one.flags & Row::TakesComma && word == ",") ||
         (one.flags & Row::TakesColon && word == ":") ||
         (one.flags & Row::TakesAngle && word == "<") ||
         (one.flags & Row::TakesHash && next.starts & StartsHash);
}

/// `isShown` says for each choice whether the printer writes its part. Most
/// formats do without the two functions, of check_values.h and check_stretch.h.
LLVM_ATTRIBUTE_NOINLINE inline bool
readsBack(Printer &p, const Grammar &grammar, bool *isShown,
          void (*inspect)(Printer &, Printed &),
          bool (*replayStretch)(Printer &, const Grammar &, const Printed *,
                                size_t size)) {
  llvm::SmallVector<Printed, 16> text;
  auto add = [&](const Row &row, unsigned position, unsigned flags) {
    text.push_back({&row, uint16_t((row.starts & ~StartsHash) | row.wordSorts),
                    uint16_t(flags), row.words, position});
    if (inspect)
      inspect(p, text.back());
  };
  // The optional rows that are left out, and the text that they meet instead.
  llvm::SmallVector<std::pair<const Row *, size_t>, 8> skipped;
  size_t beforeStretch = 0, inStretch = 0;
  for (unsigned at = 0; grammar.rows[at].kind != Row::End;) {
    const Row &row = grammar.rows[at];
    bool isInStretch = at >= grammar.begin && at < grammar.stop;
    if (row.kind >= Row::Choice) {
      // Each clause of an oilist is printed once.
      bool isChoice = row.kind == Row::Choice,
           isTaken = isChoice && std::exchange(isShown[row.index], false);
      if (isChoice && !isTaken && !isInStretch)
        skipped.push_back({&row + 1, text.size()});
      at = isTaken ? at + 1 : row.target;
      continue;
    }
    // Outside the stretch, only the two ends of a list matter.
    size_t size = text.size(),
           count = row.flags & Row::List ? countValues(p, row) : 1;
    bool hasCommas = isInStretch && row.flags & Row::List;
    for (size_t i = 0; i < count;
         i = hasCommas ? i + 1 : std::max(i + 1, count - 1)) {
      if (i && hasCommas)
        add(comma, 0, 0);
      add(row, i, hasCommas ? row.flags & ~Row::TakesComma : row.flags);
    }
    if (!isInStretch && row.flags & Row::Optional &&
        (!count || !takes(row, text[size])))
      return false;
    beforeStretch += at < grammar.begin ? text.size() - size : 0;
    inStretch += isInStretch ? text.size() - size : 0;
    ++at;
  }
  static constexpr Row end = {Row::End};
  add(end, 0, 0);
  for (auto [row, next] : skipped)
    if (takes(*row, text[next]))
      return false;
  for (size_t i = 1; i < text.size(); ++i)
    if (runsInto(text[i - 1], text[i]))
      return false;
  return !replayStretch ||
         replayStretch(p, grammar, &text[beforeStretch], inStretch);
}

} // namespace odsgen
