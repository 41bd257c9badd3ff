// The text that an op's parser takes, as a table. Only a format in which one
// token does not settle every choice has one.
#pragma once

#include "../../tokensorts/token_sorts.h"
#include "tables.h"

namespace odsgen {

struct Step {
  enum Kind : uint8_t {
    Word,
    Operand,
    Type,
    Successor,
    Attr,
    /// Text that only this step can read.
    Opaque,
    /// The next step if its text is there, or else the step `index`.
    Choice,
    Jump,
    End
  } kind;
  enum Flags : uint16_t {
    // What the step's parser takes for its own, if it comes next.
    EatsComma = 1 << 0,
    EatsColon = 1 << 1,
    EatsAngle = 1 << 2,
    EatsHash = 1 << 3,
    /// There are commas between its values.
    List = 1 << 4,
    /// It follows a Choice.
    Optional = 1 << 5,
    /// Its parser can be asked for text that may be absent, and then leaves
    /// all other text alone.
    Exact = 1 << 6,
    /// It has MLIR's usual text of an attribute or type.
    Plain = 1 << 7,
    /// It is optional, but the parser insists on it where nothing else fits.
    Fallback = 1 << 8,
    /// It starts a clause of an oilist.
    Once = 1 << 9,
    /// It is a Jump that sets a unit attribute or property.
    Implies = 1 << 10,
  };
  uint16_t flags = 0;
  /// A slot, field, successor or region, or another step.
  uint16_t index = 0;
  /// For an Attr, the first step with the same parser. For an Operand or Type,
  /// unless it is 0, one more than the first with as many values. For a Choice,
  /// its place among the choices.
  uint16_t like = 0;
  /// The tokens that start its text and those that its parser takes, beside the
  /// words; and the sorts of the words. With none of these, they are not known.
  uint16_t starts = 0, takes = 0, sorts = 0;
  /// With one space between two.
  const char *words = "";
  /// Gives the keyword that the attribute starts with, if it has one.
  StringRef (*keywordOf)(Printer &, unsigned field) = nullptr;
};

inline constexpr Step comma = {Step::Word, Step::Exact, 0,           0,
                               0,          0,           StartsOther, ","};

struct Grammar {
  const Step *steps;
  /// The steps whose text is read before it is known whose it is.
  uint16_t begin = 0, stop = 0;
  /// What can come after those.
  uint16_t follow = 0;
};

/// Whether two lists of words have one in common.
LLVM_ATTRIBUTE_NOINLINE inline bool shareWord(StringRef some,
                                              StringRef others) {
  for (StringRef word; !some.empty();) {
    std::tie(word, some) = some.split(' ');
    for (std::pair<StringRef, StringRef> rest{"", others};
         !rest.second.empty();)
      if ((rest = rest.second.split(' ')).first == word)
        return true;
  }
  return false;
}

} // namespace odsgen
