// Settles what a parser cannot tell from one token, by trying the grammar of
// the op's printed form on the text ahead. The parser departs from its usual
// choice only where that choice cannot match and another does.
#pragma once

#include "parser.h"

namespace odsgen {

enum Starts : uint16_t {
  StartsOperand = 1 << 0,
  StartsBlock = 1 << 1,
  StartsSymbol = 1 << 2,
  StartsNumber = 1 << 3,
  StartsString = 1 << 4,
  StartsHash = 1 << 5,
  StartsType = 1 << 6,
  StartsAttr = 1 << 7,
  StartsSquare = 1 << 8,
  StartsBrace = 1 << 9,
  StartsParen = 1 << 10,
  StartsGroup = 1 << 11,
  StartsAngle = 1 << 12,
  StartsRegion = 1 << 13,
};

struct Step {
  enum Kind : uint8_t {
    Word,
    Value,
    List,
    Region,
    Choice,
    Jump,
    Unknown,
    End
  } kind;
  /// A set of Starts, or for Choice and Jump another step.
  uint16_t argument = 0;
  /// Each with a space before and after it.
  const char *words = "";
  /// At a Choice the parser takes only these Starts, and the words, if known.
  uint16_t takes = 0;
  /// Steps with the same tie, unless it is 0, have the same number of values.
  uint16_t tie = 0, slot = 0;
};

// A position is a pointer into the source, which ends in a null. The functions
// below give the position after what they skip, or null if it is not there.

LLVM_ATTRIBUTE_NOINLINE inline const char *skipSpace(const char *at) {
  for (at += std::strspn(at, " \t\r\n"); at[0] == '/' && at[1] == '/';
       at += std::strspn(at, " \t\r\n"))
    at += std::strcspn(at, "\n");
  return at;
}

inline bool isNameChar(char c) {
  return unsigned((c | 32) - 'a') < 26 || unsigned(c - '0') < 10 || c == '_' ||
         c == '$' || c == '.';
}

LLVM_ATTRIBUTE_NOINLINE inline const char *skipToken(const char *at) {
  if (*at == '"') {
    for (++at; *at && *at != '"'; ++at)
      at += at[0] == '\\' && at[1];
    return at + (*at != 0);
  }
  if (at[0] == '-' && at[1] == '>')
    return at + 2;
  bool hasSigil = *at && std::strchr("%^@#!", *at);
  if (!hasSigil && !isNameChar(*at))
    return at + (*at != 0);
  if (hasSigil && at[1] == '"')
    return skipToken(at + 1);
  const char *start = at++;
  bool isNumber = unsigned(*start - '0') < 10;
  while (isNameChar(*at) || (*start == '%' && *at == '#') ||
         (hasSigil && at[0] == '-' && at[1] != '>' &&
          unsigned(start[1] - '0') > 9) ||
         (isNumber && (at[-1] | 32) == 'e' && (*at == '+' || *at == '-')))
    ++at;
  return at;
}

LLVM_ATTRIBUTE_NOINLINE inline const char *skipWord(const char *at,
                                                    const char *words) {
  const char *end = skipToken(at);
  size_t size = end - at;
  for (; size && *words; ++words)
    if (*words == ' ' && !std::strncmp(words + 1, at, size) &&
        words[size + 1] == ' ')
      return end;
  return nullptr;
}

/// Within other brackets, `<` and `>` may be comparisons.
LLVM_ATTRIBUTE_NOINLINE inline const char *skipBrackets(const char *at) {
  for (int angles = 0, others = 0; *at; at = skipSpace(skipToken(at))) {
    others += (*at == '(' || *at == '[' || *at == '{') -
              (*at == ')' || *at == ']' || *at == '}');
    angles += others ? 0 : (*at == '<') - (*at == '>');
    if (angles <= 0 && others <= 0)
      return at + 1;
  }
  return nullptr;
}

/// Tells an attribute dictionary from a region.
LLVM_ATTRIBUTE_NOINLINE inline bool isDictionary(const char *at) {
  const char *key = skipSpace(at + 1);
  return *key == '}' ||
         (*key != '%' && skipWord(skipSpace(skipToken(key)), " = , } "));
}

inline bool isRegion(const char *at) {
  return *at == '{' && (!isNameChar(at[1]) || !isDictionary(at));
}

LLVM_ATTRIBUTE_NOINLINE inline unsigned startsOf(const char *at) {
  if (const char *marks = "%^@-\"#! [{( <", *mark = std::strchr(marks, *at);
      mark && *at)
    return *at == '(' ? StartsParen | StartsGroup : 1 << (mark - marks);
  if (unsigned(*at - '0') < 10)
    return StartsNumber;
  if (skipWord(at,
               " true false unit dense dense_resource sparse array affine_map "
               "affine_set strided distinct loc "))
    return StartsAttr;
  size_t letters = std::strspn(at, "bfistu");
  bool hasWidth = letters && letters <= 2 && unsigned(at[letters] - '0') < 10;
  return hasWidth ||
                 skipWord(at, " index none tensor memref vector complex tuple ")
             ? StartsType
             : 0;
}

LLVM_ATTRIBUTE_NOINLINE inline const char *skipValue(const char *at,
                                                     unsigned starts) {
  if (starts & StartsRegion)
    return isRegion(at) ? skipBrackets(at) : nullptr;
  starts &= startsOf(at);
  if (!starts || (starts == StartsBrace && !isDictionary(at)))
    return nullptr;
  // No attribute or type holds operands, successors or regions.
  if (starts & (StartsSquare | StartsParen | StartsAngle))
    if (const char *first = skipSpace(at + 1);
        *first == '%' || *first == '^' ||
        (*first == '{' && !isDictionary(first)))
      return nullptr;
  // A function type's result is a type or a list, and cannot be a bare
  // function.
  if (starts & StartsParen) {
    if (!(at = skipBrackets(at)) || !(at = skipWord(skipSpace(at), " -> ")))
      return nullptr;
    return skipValue(skipSpace(at), StartsType | StartsGroup);
  }
  if (starts >= StartsSquare)
    return skipBrackets(at);
  const char *end = skipToken(*at == '-' ? skipSpace(at + 1) : at);
  while (starts == StartsSymbol && end[0] == ':' && end[1] == ':')
    end = skipToken(end + 2);
  if (skipWord(at, " loc distinct ") && !(end = skipBrackets(end)))
    return nullptr;
  bool hasParameters =
      *at == '#' || *at == '!' ||
      skipWord(at, " tensor memref vector complex tuple dense dense_resource "
                   "sparse array affine_map affine_set strided distinct ");
  return hasParameters && *end == '<' ? skipBrackets(end) : end;
}

/// Whether the values at a position are the results of another op.
LLVM_ATTRIBUTE_NOINLINE inline bool namesResults(const char *at) {
  for (at = skipSpace(skipToken(at)); *at == ',' || *at == ':';) {
    const char *item = skipSpace(at + 1);
    if (*at == ',' ? *item != '%' : startsOf(item) != StartsNumber)
      return false;
    at = skipSpace(skipToken(item));
  }
  if (*at != '=')
    return false;
  at = skipSpace(at + 1);
  return *at == '"' ? *skipSpace(skipToken(at)) == '('
                    : isNameChar(*at) && !startsOf(at);
}

/// Whether what comes at a position can come after an op.
LLVM_ATTRIBUTE_NOINLINE inline bool endsOp(const char *at) {
  const char *next = skipSpace(at), *after = skipSpace(skipToken(next));
  bool isOnNewLine = std::memchr(at, '\n', next - at);
  switch (*next) {
  case 0:
  case '}':
    return true;
  case '"':
    return *after == '(';
  case '^':
    return *after == '(' || *after == ':';
  case '%':
    return namesResults(next);
  default:
    return isOnNewLine ? isNameChar(*next) || *next == '#' || *next == '!' ||
                             next[1] == '-'
                       : skipWord(next, " loc ") != nullptr;
  }
}

struct Lookahead {
  const Step *grammar;
  /// Just after the last token read. Space before the next one tells where the
  /// line ends.
  const char *start;
  size_t steps = 0, reach = 0;
  /// How many values each tied step has, parsed or only looked at.
  llvm::SmallVector<int32_t> counts;

  LLVM_ATTRIBUTE_NOINLINE Lookahead(Parser &p, const Step *grammar)
      : grammar(grammar), start(p.in.getCurrentLocation().getPointer()) {
    while (start > p.in.getNameLoc().getPointer() &&
           static_cast<unsigned char>(start[-1]) <= ' ')
      --start;
    for (const Step *step = grammar; step->kind != Step::End; ++step)
      counts.push_back(step->argument == StartsOperand
                           ? p.slots[step->slot].operands.size()
                           : p.slots[step->slot].types.size());
  }

  /// Trying alternatives stops when it is out of proportion to the text.
  bool isExhausted() const { return steps > 4096 + 16 * reach; }

  /// Whether the tied steps before `end` agree. A tie is named after its first.
  bool countsAgree(unsigned end) const {
    for (unsigned i = 0; i < end; ++i)
      if (grammar[i].tie && counts[i] != counts[grammar[i].tie - 1])
        return false;
    return true;
  }

  bool matchesAfter(unsigned index, int32_t count, const char *at) {
    std::swap(counts[index], count);
    bool found = matches(index + 1, at);
    counts[index] = count;
    return found;
  }

  /// Gives the greatest number of the list's values after which the rest
  /// matches. It is 0 if there is none.
  LLVM_ATTRIBUTE_NOINLINE size_t listLength(unsigned list, const char *at) {
    size_t best = 0;
    for (size_t count = 1;
         (at = skipValue(skipSpace(at), grammar[list].argument)); ++count) {
      if (matchesAfter(list, count, at))
        best = count;
      if (!(at = skipWord(skipSpace(at), " , ")))
        break;
    }
    return best;
  }

  LLVM_ATTRIBUTE_NOINLINE bool matches(unsigned index, const char *at) {
    for (; at && !isExhausted(); ++index, ++steps) {
      const Step &step = grammar[index];
      const char *next = skipSpace(at);
      reach = std::max<size_t>(reach, next - start);
      // The printer starts each op on a line of its own.
      if (step.argument == StartsOperand && step.kind <= Step::List &&
          *next == '%' && std::memchr(at, '\n', next - at) &&
          namesResults(next))
        return false;
      switch (step.kind) {
      case Step::Word:
      case Step::Value:
        if (!(at = skipWord(next, step.words)))
          at = skipValue(next, step.argument);
        while (at && step.argument && *step.words && *at == '|')
          at = skipToken(at + 1);
        if (step.tie)
          return matchesAfter(index, 1, at);
        break;
      case Step::List:
        return listLength(index, at);
      case Step::Region:
        return isRegion(next) && countsAgree(index);
      case Step::Choice:
        if (matches(index + 1, at))
          return true;
        [[fallthrough]];
      case Step::Jump:
        index = step.argument - 1;
        break;
      case Step::Unknown:
        return countsAgree(index);
      case Step::End:
        return endsOp(at) && countsAgree(index);
      }
    }
    return false;
  }
};

/// Whether the optional part at a Choice is absent, though it seems to start
/// here.
LLVM_ATTRIBUTE_NOINLINE inline bool isAbsent(Parser &p, const Step *grammar,
                                             unsigned choice) {
  const char *next = p.in.getCurrentLocation().getPointer();
  const Step &step = grammar[choice];
  if ((step.takes || *step.words) && !(step.takes & startsOf(next)) &&
      !skipWord(next, step.words))
    return false;
  Lookahead ahead(p, grammar);
  return ahead.matches(grammar[choice].argument, ahead.start) &&
         !ahead.matches(choice + 1, ahead.start) && !ahead.isExhausted();
}

/// The same for operands. An error about their number points to where they
/// would have been.
LLVM_ATTRIBUTE_NOINLINE inline bool
lacksOperands(Parser &p, const Step *grammar, unsigned choice, unsigned slot) {
  begin(p, slot);
  return isAbsent(p, grammar, choice);
}

LLVM_ATTRIBUTE_NOINLINE inline bool startsWith(Parser &p, const char *words) {
  return skipWord(p.in.getCurrentLocation().getPointer(), words);
}

/// Counts the values of a list whose last comma may not be its own. It gives 0
/// if the text gives no reason to stop early.
LLVM_ATTRIBUTE_NOINLINE inline size_t countList(Parser &p, const Step *grammar,
                                                unsigned list) {
  Lookahead ahead(p, grammar);
  size_t count = ahead.listLength(list, ahead.start);
  return ahead.isExhausted() ? 0 : count;
}

/// Parses such a list of operands, types or successors, or leaves it to
/// `usual`.
LLVM_ATTRIBUTE_NOINLINE inline bool
parseList(Parser &p, const Step *grammar, unsigned list, unsigned index,
          bool (*usual)(Parser &, unsigned)) {
  unsigned starts = grammar[list].argument;
  Slot &slot = starts == StartsOperand ? begin(p, index) : p.slots[index];
  size_t count = countList(p, grammar, list);
  if (!count)
    return usual(p, index);
  for (size_t i = 0; i < count; ++i) {
    UnresolvedOperand operand;
    Type type;
    mlir::Block *block = nullptr;
    if ((i && p.in.parseComma()) ||
        (starts == StartsOperand ? p.in.parseOperand(operand)
         : starts == StartsBlock ? p.in.parseSuccessor(block)
                                 : p.in.parseType(type)))
      return true;
    if (block)
      p.successors.push_back(block);
    else if (type)
      appendTypes(slot.types, type);
    else
      addOperand(slot, operand);
  }
  return false;
}

} // namespace odsgen
