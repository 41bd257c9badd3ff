// Finds out, before an op is printed, whether its parser would read the custom
// form back. It lists the literals and values of that text, and plays the
// parser's choices on them. Text that only the user's code knows is taken to
// differ from all other.
#pragma once

#include "grammar.h"
#include "model.h"
#include "printer.h"

namespace odsgen {

/// A literal or value that the printer is about to write.
struct Printed {
  const Step *by;
  /// The sorts of its first token, and the words that this can be.
  uint16_t starts, flags;
  StringRef words;
  /// Its place in a list.
  unsigned position;
};

LLVM_ATTRIBUTE_NOINLINE inline bool takes(const Step &step,
                                          const Printed &next) {
  if (!(step.takes | step.sorts))
    return next.by == &step;
  return step.takes & next.starts || shareWord(step.words, next.words);
}

/// The parts of a check that most formats do without.
struct CheckHooks {
  /// Says more exactly how an attribute or type starts and ends.
  void (*inspect)(Printer &, const Grammar &, Printed &) = nullptr;
  /// Plays the stretch, whose text is the first `size` of these.
  bool (*playStretch)(Printer &, const Grammar &, const Printed *,
                      size_t size) = nullptr;
  /// Whether an op starts with its name in quotes.
  bool (*isQuoted)(Printer &, Operation *) = nullptr;
};

inline size_t countValues(Printer &p, const Step &step) {
  return step.kind == Step::Successor ? p.op->getNumSuccessors() - step.index
         : step.kind == Step::Opaque  ? p.op->getNumRegions() - step.index
                                      : values(p, step.index).size();
}

class Check {
public:
  Check(Printer &p, const Grammar &grammar, const CheckHooks &hooks)
      : p(p), grammar(grammar), hooks(hooks) {}

  /// `taken` says for each choice whether the printer writes its part.
  void listText(bool *taken) {
    const Step *steps = grammar.steps;
    bool hasBegun = false;
    for (unsigned at = 0;;) {
      const Step &step = steps[at];
      if (at == grammar.begin && !std::exchange(hasBegun, true))
        first = text.size();
      if (at == grammar.stop && !last)
        last = text.size() + 1;
      if (step.kind == Step::End)
        return add(step, 0);
      bool isWaiting = at >= grammar.begin && at < grammar.stop;
      // Each clause of an oilist is printed once.
      bool isTaken =
          step.kind == Step::Choice && std::exchange(taken[step.like], false);
      if (step.kind == Step::Choice && !isWaiting)
        choices.push_back({&step + 1, text.size(), isTaken});
      if (step.kind < Step::Choice)
        addValues(step, isWaiting);
      at = step.kind < Step::Choice || isTaken ? at + 1 : step.index;
    }
  }

  /// `follow` is how the text after the op starts.
  LLVM_ATTRIBUTE_NOINLINE bool readsBack(uint16_t follow) {
    text.back().starts = follow;
    for (const Decision &choice : choices)
      if (takes(*choice.step, text[choice.at]) != choice.isTaken)
        return false;
    for (size_t i = 1; i < text.size(); ++i) {
      unsigned eats = text[i - 1].flags;
      StringRef word = text[i].by->kind == Step::Word ? text[i].words : "";
      if ((eats & Step::EatsComma && word == ",") ||
          (eats & Step::EatsColon && word == ":") ||
          (eats & Step::EatsAngle && word == "<") ||
          (eats & Step::EatsHash && text[i].starts & StartsHash))
        return false;
    }
    return !hooks.playStretch ||
           hooks.playStretch(p, grammar, &text[first], last - 1 - first);
  }

private:
  struct Decision {
    const Step *step;
    size_t at;
    bool isTaken;
  };

  LLVM_ATTRIBUTE_NOINLINE void add(const Step &step, unsigned position) {
    Printed next{&step, uint16_t((step.starts & ~StartsHash) | step.sorts),
                 step.flags, step.words, position};
    // A property's value cannot be inspected, and may be negative.
    if (step.kind == Step::Opaque && step.starts & StartsNumber && !*step.words)
      next.words = "-";
    if (hooks.inspect)
      hooks.inspect(p, grammar, next);
    text.push_back(next);
  }

  /// Outside the stretch, only the two ends of a list matter.
  void addValues(const Step &step, bool isWaiting) {
    size_t count = step.flags & Step::List ? countValues(p, step) : 1;
    for (size_t i = 0; i < count;
         i = isWaiting ? i + 1 : std::max(i + 1, count - 1)) {
      if (i && isWaiting)
        add(comma, 0);
      add(step, i);
      if (isWaiting && step.flags & Step::List)
        text.back().flags &= ~Step::EatsComma;
    }
  }

  Printer &p;
  const Grammar &grammar;
  const CheckHooks &hooks;
  llvm::SmallVector<Printed, 16> text;
  llvm::SmallVector<Decision, 8> choices;
  /// Where the stretch starts, and one more than where it ends.
  size_t first = 0, last = 0;
};

LLVM_ATTRIBUTE_NOINLINE inline bool readsBack(Printer &p,
                                              const Grammar &grammar,
                                              bool *taken,
                                              const CheckHooks &hooks = {}) {
  Check check(p, grammar, hooks);
  check.listText(taken);
  Operation *next = p.op->getBlock() ? p.op->getNextNode() : nullptr;
  if (!next)
    return check.readsBack(
        p.op->getParentRegion() && p.op->getBlock()->getNextNode() ? StartsBlock
                                                                   : 0);
  if (next->getNumResults())
    return check.readsBack(StartsOperand);
  return check.readsBack(0) &&
         (!hooks.isQuoted || check.readsBack(StartsString) ||
          !hooks.isQuoted(p, next));
}

/// The op may itself be printed generically for the sake of the one after it.
/// An op that other code registers is taken to have a custom form.
inline bool isQuoted(Printer &p, Operation *op) {
  if (p.dependsOnNext) {
    *p.dependsOnNext = true;
    return false;
  }
  for (bool dependsOnNext = true; dependsOnNext; op = op->getNextNode()) {
    const Registered *registered = Registered::find(op->getName());
    const OpInfo *info = registered ? &registered->info : nullptr;
    if (op->isRegistered() && !info)
      return false;
    if (!info || !info->print)
      return !op->getDialect() || !op->getDialect()->getOperationPrinter(op);
    Printer other{p.out, op, info->shape, &(dependsOnNext = false)};
    if (info->keepsCustomForm && !info->keepsCustomForm(other))
      return true;
  }
  return false;
}

} // namespace odsgen
