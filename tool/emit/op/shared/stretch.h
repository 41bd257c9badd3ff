// Reads a stretch of text that a format could take in several ways, and only
// then decides whose each value is. It sees nothing but what a parser has
// consumed. The printer runs the same code on the text that it is about to
// write.
#pragma once

#include "grammar.h"
#include "mlir/IR/OpImplementation.h"

namespace odsgen {

/// One literal or value of the text.
struct Item {
  /// The step whose parser has read it.
  const Step *by = nullptr;
  uint16_t starts = 0;
  /// How many such values there are from here on, with commas between them.
  unsigned run = 1;
  Attribute attr = {};
  mlir::OpAsmParser::UnresolvedOperand operand = {};
  mlir::Block *successor = nullptr;
};

/// Whether the item could be the step's. A strict answer also minds its sort.
LLVM_ATTRIBUTE_NOINLINE inline bool owns(const Step &step, const Item &item,
                                         bool isStrict) {
  const Step &by = *item.by;
  if (&step == &by && step.kind != Step::Attr)
    return true;
  if (step.kind != by.kind || step.kind == Step::Opaque)
    return false;
  if (step.kind == Step::Word)
    return !std::strcmp(step.words, by.words);
  if (step.kind != Step::Attr)
    return true;
  if (!(step.flags & by.flags & Step::Plain))
    return step.like == by.like;
  if (step.like == by.like)
    return !isStrict || step.starts & item.starts;
  // The others depend on the type that their parser was given.
  return step.starts & item.starts &
         ~(StartsNumber | StartsString | StartsAttr | StartsHash);
}

/// MLIR's optional parser does not know such an attribute's text, and may take
/// it for another's.
inline bool hasShortForm(const Step &step) {
  return step.kind == Step::Attr && !(step.flags & (Step::Plain | Step::Exact));
}

enum class Outcome { Declined, Read, Failed };

class Stretch {
public:
  using Reader =
      llvm::function_ref<Outcome(const Step &, bool isOptional, Item &item)>;
  /// Gives the number of values of a step before the stretch.
  using Counter = llvm::function_ref<size_t(const Step &)>;
  /// A step has `count` values, from the item `first` on.
  struct Share {
    const Step *step;
    unsigned first, count;
  };

  Stretch(const Grammar &grammar, Counter countBefore)
      : grammar(grammar), steps(grammar.steps), countBefore(countBefore) {}

  /// Fills in the items and their shares. Of several readings, it takes the one
  /// that gives each part as much as it can.
  LLVM_ATTRIBUTE_NOINLINE bool read(Reader reader) {
    for (enter(grammar.begin, live);; advance()) {
      Item item;
      Outcome outcome = readOne(reader, item);
      if (outcome == Outcome::Failed)
        return false;
      if (outcome == Outcome::Declined)
        break;
      items.push_back(item);
    }
    for (size_t i = items.size(); i-- > 2;)
      if (owns(comma, items[i - 1], true) &&
          owns(*items[i - 2].by, items[i], true))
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

  llvm::SmallVector<Item, 8> items;
  llvm::SmallVector<Share, 8> shares;

private:
  /// What a reading waits for.
  struct State {
    unsigned step;
    enum { First, Comma, More } part;
  };
  using States = llvm::SmallVector<State, 8>;

  const Step &stepOf(State state) const {
    return state.part == State::Comma ? comma : steps[state.step];
  }

  LLVM_ATTRIBUTE_NOINLINE static void keep(State state, States &states) {
    for (State other : states)
      if (other.step == state.step && other.part == state.part)
        return;
    states.push_back(state);
  }

  LLVM_ATTRIBUTE_NOINLINE void enter(unsigned at, States &states) const {
    for (; at != grammar.stop && steps[at].kind >= Step::Choice;
         at = steps[at].index)
      if (steps[at].kind == Step::Choice)
        keep({at + 1, State::First}, states);
    keep({at, State::First}, states);
  }

  void advance() {
    States next;
    for (State state : live) {
      if (state.step == grammar.stop ||
          !owns(stepOf(state), items.back(), false))
        continue;
      if (state.part == State::Comma) {
        keep({state.step, State::More}, next);
        continue;
      }
      if (steps[state.step].flags & Step::List)
        keep({state.step, State::Comma}, next);
      enter(state.step + 1, next);
    }
    live = next;
  }

  static bool mayTakeTextOf(const Step &step, const Step &other) {
    unsigned takes = step.takes | step.sorts;
    return !takes || !(other.starts | other.sorts) || takes & other.starts ||
           step.takes & other.sorts || shareWord(step.words, other.words);
  }

  /// A parser that takes any attribute has its turn after those that know their
  /// text, unless that text could be its own too.
  Outcome readOne(Reader reader, Item &item) const {
    const Step *needed = nullptr;
    bool canStop = false;
    for (bool isEarly : {true, false}) {
      needed = nullptr, canStop = false;
      for (size_t i = 0; i < live.size(); ++i) {
        const Step &step = stepOf(live[i]);
        if (live[i].step == grammar.stop) {
          canStop = true;
          continue;
        }
        bool isExact = step.flags & Step::Exact,
             isOptional =
                 live[i].part == State::Comma ||
                 (live[i].part == State::First && step.flags & Step::Optional);
        if (!needed && (!isOptional || step.flags & Step::Fallback))
          needed = &step;
        // What follows the stretch has the first claim.
        if (canStop &&
            (!(step.takes | step.sorts) || !(isExact || step.takes) ||
             (step.takes | (step.sorts & ~StartsOther)) & grammar.follow))
          continue;
        bool isFirstRound = isExact && live.size() > 1;
        for (size_t j = 0; j < i && isFirstRound; ++j)
          isFirstRound = live[j].step == grammar.stop ||
                         stepOf(live[j]).flags & Step::Exact ||
                         !mayTakeTextOf(step, stepOf(live[j]));
        if (isFirstRound != isEarly)
          continue;
        bool isLastHope =
            needed == &step && !canStop &&
            (i + 1 == live.size() || (!isOptional && hasShortForm(step)));
        item.by = &step;
        Outcome outcome = reader(step,
                                 isEarly || (step.takes && !isLastHope) ||
                                     (isExact && !isLastHope),
                                 item);
        if (outcome != Outcome::Declined)
          return outcome;
      }
    }
    if (canStop)
      return Outcome::Declined;
    item.by = needed;
    return reader(*needed, false, item);
  }

  LLVM_ATTRIBUTE_NOINLINE size_t countOf(unsigned at) const {
    size_t count = at < grammar.begin ? countBefore(steps[at]) : 0;
    for (const Share &share : shares)
      count += share.step == steps + at ? share.count : 0;
    return count;
  }

  static bool isTied(const Step &step) {
    return step.like && (step.kind == Step::Operand || step.kind == Step::Type);
  }

  bool countsAgree() const {
    for (unsigned at = grammar.begin; at < grammar.stop; ++at)
      if (isTied(steps[at]) ? countOf(at) != countOf(steps[at].like - 1)
                            : steps[at].flags & Step::Once && countOf(at) > 1)
        return false;
    return true;
  }

  /// Shares out the items from `next` on among the steps from `at` on.
  LLVM_ATTRIBUTE_NOINLINE bool share(unsigned at, unsigned next) {
    size_t before = shares.size();
    while (isStrict ? budget && budget--
                    : !std::exchange(
                          tried[next * size_t(grammar.stop + 1) + at], 1)) {
      const Step &step = steps[at];
      if (at == grammar.stop) {
        if (next == items.size() && (!isStrict || countsAgree()))
          return true;
        break;
      }
      if (step.kind >= Step::Choice) {
        if (step.kind == Step::Choice && share(at + 1, next))
          return true;
        shares.push_back({&step + (step.kind == Step::Choice), next, 0});
        at = step.index;
        continue;
      }
      if (next == items.size() || !owns(step, items[next], isStrict))
        break;
      unsigned most = step.flags & Step::List ? items[next].run : 1, least = 1;
      if (isStrict && isTied(step))
        if (size_t known = countOf(step.like - 1); known && known <= most)
          most = least = known;
      for (; most > least; --most) {
        shares.push_back({&step, next, most});
        if (share(at + 1, next + 2 * most - 1))
          return true;
        shares.pop_back();
      }
      shares.push_back({&step, next, least});
      ++at, next += 2 * least - 1;
    }
    shares.truncate(before);
    return false;
  }

  const Grammar &grammar;
  const Step *steps;
  Counter countBefore;
  /// In the order in which a parser that does not wait would try them.
  States live;
  bool isStrict = true;
  size_t budget = 0;
  llvm::SmallVector<char, 0> tried;
};

} // namespace odsgen
