// Reads a stretch of text that a format could take in several ways, and only
// then decides whose each value is. It follows all readings of the grammar at
// once, asks the rows that they wait for to read a token, and keeps what is
// read as items. Then it searches for the reading that gives each part as much
// as it can, in which lists that must have one length do. For text that
// mlir-tblgen's parser accepts, that is the same reading. The printer runs the
// same code on the text that it is about to write.
#pragma once

#include "grammar.h"
#include "mlir/IR/OpImplementation.h"

namespace odsgen {

/// One literal or value of the text.
struct Item {
  /// The row whose parser has read it.
  const Row *by = nullptr;
  uint16_t starts = 0;
  /// How many such values there are from here on, with commas between them.
  unsigned run = 1;
  Attribute attr = {};
  mlir::OpAsmParser::UnresolvedOperand operand = {};
  mlir::Block *successor = nullptr;
};

/// Whether the item could be the row's. A strict answer also minds its sort.
LLVM_ATTRIBUTE_NOINLINE inline bool couldHold(const Row &row, const Item &item,
                                              bool isStrict) {
  const Row &by = *item.by;
  if (&row == &by && row.kind != Row::Attr)
    return true;
  if (row.kind != by.kind || row.kind == Row::Opaque)
    return false;
  if (row.kind == Row::Word)
    return !std::strcmp(row.words, by.words);
  if (row.kind != Row::Attr)
    return true;
  if (!(row.flags & by.flags & Row::Plain))
    return row.sameAs == by.sameAs;
  if (row.sameAs == by.sameAs)
    return !isStrict || row.starts & item.starts;
  // The others depend on the type that their parser was given.
  return row.starts & item.starts &
         ~(StartsNumber | StartsString | StartsAttr | StartsHash);
}

/// MLIR's optional parser does not know such an attribute's text, and may take
/// it for another's.
inline bool hasShortForm(const Row &row) {
  return row.kind == Row::Attr && !(row.flags & (Row::Plain | Row::Exact));
}

enum class Outcome { Declined, Read, Failed };

class Stretch {
public:
  using Reader =
      llvm::function_ref<Outcome(const Row &, bool isOptional, Item &item)>;
  /// Gives the number of values of a row before the stretch.
  using Counter = llvm::function_ref<size_t(const Row &)>;
  /// A row has `count` values, from the item `first` on.
  struct Share {
    const Row *row;
    unsigned first, count;
  };

  Stretch(const Grammar &grammar, Counter countBefore)
      : grammar(grammar), rows(grammar.rows), countBefore(countBefore) {}

  /// Fills in the items and their shares.
  LLVM_ATTRIBUTE_NOINLINE bool read(Reader reader) {
    for (enter(grammar.begin, waiting);; advance()) {
      Item item;
      Outcome outcome = readOne(reader, item);
      if (outcome == Outcome::Failed)
        return false;
      if (outcome == Outcome::Declined)
        break;
      items.push_back(item);
    }
    for (size_t i = items.size(); i-- > 2;)
      if (couldHold(comma, items[i - 1], true) &&
          couldHold(*items[i - 2].by, items[i], true))
        items[i - 2].run += items[i].run;
    budget = 4096 + 64 * items.size();
    if (share(grammar.begin, 0))
      return true;
    // The op is invalid, and later checks say why. Some reading fits, or the
    // stretch would not have ended.
    isStrict = false;
    tried.resize(size_t(grammar.stop + 1) * (items.size() + 1));
    return share(grammar.begin, 0);
  }

  bool canStop() const {
    for (State state : waiting)
      if (state.row == grammar.stop)
        return true;
    return false;
  }

  llvm::SmallVector<Item, 8> items;
  llvm::SmallVector<Share, 8> shares;

private:
  /// What a reading waits for.
  struct State {
    unsigned row;
    enum { First, Comma, More } part;
  };
  using States = llvm::SmallVector<State, 8>;

  const Row &rowOf(State state) const {
    return state.part == State::Comma ? comma : rows[state.row];
  }

  LLVM_ATTRIBUTE_NOINLINE static void keep(State state, States &states) {
    for (State other : states)
      if (other.row == state.row && other.part == state.part)
        return;
    states.push_back(state);
  }

  LLVM_ATTRIBUTE_NOINLINE void enter(unsigned at, States &states) const {
    for (; at != grammar.stop && rows[at].kind >= Row::Choice;
         at = rows[at].target)
      if (rows[at].kind == Row::Choice)
        keep({at + 1, State::First}, states);
    keep({at, State::First}, states);
  }

  void advance() {
    States next;
    for (State state : waiting) {
      if (state.row == grammar.stop ||
          !couldHold(rowOf(state), items.back(), false))
        continue;
      if (state.part == State::Comma) {
        keep({state.row, State::More}, next);
        continue;
      }
      if (rows[state.row].flags & Row::List)
        keep({state.row, State::Comma}, next);
      enter(state.row + 1, next);
    }
    waiting = next;
  }

  static bool mayTakeTextOf(const Row &row, const Row &other) {
    unsigned takes = row.takes | row.wordSorts;
    return !takes || !(other.starts | other.wordSorts) ||
           takes & other.starts || row.takes & other.wordSorts ||
           shareWord(row.words, other.words);
  }

  /// A parser that takes any attribute has its turn after those that know their
  /// text, unless that text could be its own too.
  Outcome readOne(Reader reader, Item &item) const {
    const Row *needed = nullptr;
    bool hasPassedStop = false;
    for (bool isFirstPass : {true, false}) {
      needed = nullptr, hasPassedStop = false;
      for (size_t i = 0; i < waiting.size(); ++i) {
        const Row &row = rowOf(waiting[i]);
        if (waiting[i].row == grammar.stop) {
          hasPassedStop = true;
          continue;
        }
        bool isExact = row.flags & Row::Exact,
             isOptional =
                 waiting[i].part == State::Comma ||
                 (waiting[i].part == State::First && row.flags & Row::Optional);
        if (!needed && (!isOptional || row.flags & Row::Fallback))
          needed = &row;
        // What follows the stretch has the first claim.
        if (hasPassedStop &&
            (!(row.takes | row.wordSorts) || !(isExact || row.takes) ||
             (row.takes | (row.wordSorts & ~StartsOther)) & grammar.follow))
          continue;
        bool goesFirst = isExact && waiting.size() > 1;
        for (size_t j = 0; j < i && goesFirst; ++j)
          goesFirst = waiting[j].row == grammar.stop ||
                      rowOf(waiting[j]).flags & Row::Exact ||
                      !mayTakeTextOf(row, rowOf(waiting[j]));
        if (goesFirst != isFirstPass)
          continue;
        bool mustBeThere =
            needed == &row && !hasPassedStop &&
            (i + 1 == waiting.size() || (!isOptional && hasShortForm(row)));
        item.by = &row;
        Outcome outcome = reader(row,
                                 isFirstPass || (row.takes && !mustBeThere) ||
                                     (isExact && !mustBeThere),
                                 item);
        if (outcome != Outcome::Declined)
          return outcome;
      }
    }
    if (hasPassedStop)
      return Outcome::Declined;
    item.by = needed;
    return reader(*needed, false, item);
  }

  LLVM_ATTRIBUTE_NOINLINE size_t countOf(unsigned at) const {
    size_t count = at < grammar.begin ? countBefore(rows[at]) : 0;
    for (const Share &share : shares)
      count += share.row == rows + at ? share.count : 0;
    return count;
  }

  static bool hasCountOfAnother(const Row &row) {
    return row.sameAs && (row.kind == Row::Operand || row.kind == Row::Type);
  }

  bool countsAgree() const {
    for (unsigned at = grammar.begin; at < grammar.stop; ++at)
      if (hasCountOfAnother(rows[at])
              ? countOf(at) != countOf(rows[at].sameAs - 1)
              : rows[at].flags & Row::Once && countOf(at) > 1)
        return false;
    return true;
  }

  /// Shares out the items from `next` on among the rows from `at` on.
  LLVM_ATTRIBUTE_NOINLINE bool share(unsigned at, unsigned next) {
    size_t before = shares.size();
    while (isStrict ? budget && budget--
                    : !std::exchange(
                          tried[next * size_t(grammar.stop + 1) + at], 1)) {
      const Row &row = rows[at];
      if (at == grammar.stop) {
        if (next == items.size() && (!isStrict || countsAgree()))
          return true;
        break;
      }
      if (row.kind >= Row::Choice) {
        if (row.kind == Row::Choice && share(at + 1, next))
          return true;
        shares.push_back({&row + (row.kind == Row::Choice), next, 0});
        at = row.target;
        continue;
      }
      if (next == items.size() || !couldHold(row, items[next], isStrict))
        break;
      unsigned most = row.flags & Row::List ? items[next].run : 1, least = 1;
      if (isStrict && hasCountOfAnother(row))
        if (size_t known = countOf(row.sameAs - 1); known && known <= most)
          most = least = known;
      for (; most > least; --most) {
        shares.push_back({&row, next, most});
        if (share(at + 1, next + 2 * most - 1))
          return true;
        shares.pop_back();
      }
      shares.push_back({&row, next, least});
      ++at, next += 2 * least - 1;
    }
    shares.truncate(before);
    return false;
  }

  const Grammar &grammar;
  const Row *rows;
  Counter countBefore;
  /// In the order in which a parser that does not wait would try them.
  States waiting;
  bool isStrict = true;
  size_t budget = 0;
  llvm::SmallVector<char, 0> tried;
};

} // namespace odsgen
