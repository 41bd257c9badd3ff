// The text that an op's parser takes, as a table. Only a format in which one
// token does not settle every choice has one. The rows are a little program:
// each literal or value has a row, and choices and jumps join them.
#pragma once

#include "../../tokensorts/token_sorts.h"
#include "printer.h"

namespace odsgen {

struct Row {
  enum Kind : uint8_t {
    Word,
    Operand,
    Type,
    Successor,
    Attr,
    /// Text that only this row can read.
    Opaque,
    /// The next row if its text is there, or else the row `target`.
    Choice,
    Jump,
    End
  } kind;
  enum Flags : uint16_t {
    // What the row's parser takes for its own, if it comes next.
    TakesComma = 1 << 0,
    TakesColon = 1 << 1,
    TakesAngle = 1 << 2,
    TakesHash = 1 << 3,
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
    /// It is not read where the op can end, and the next one seems to start.
    YieldsToNextOp = 1 << 11,
    /// It is printed without its alias, if it can be.
    AvoidsAlias = 1 << 12,
  };
  uint16_t flags = 0;
  /// A slot, field, successor or region, or a Choice's place among the choices.
  uint16_t index = 0;
  uint16_t target = 0;
  /// Unless it is 0, one more than the first row with the same parser for its
  /// attribute, or with as many operands or types.
  uint16_t sameAs = 0;
  /// The sorts of token that start its text and that its parser takes, beside
  /// the words, and those of the words. With none of these, they are not known.
  uint16_t starts = 0, takes = 0, wordSorts = 0;
  /// With one space between two.
  const char *words = "";
  /// Gives the keyword that an enum starts with, if it has one.
  StringRef (*keywordOf)(Printer &, unsigned field) = nullptr;
};

inline constexpr Row comma = {Row::Word, Row::Exact, 0,           0,  0,
                              0,         0,          StartsOther, ","};

struct Grammar {
  const Row *rows;
  /// The stretch: the rows whose text is read before it is known whose it is.
  uint16_t begin = 0, stop = 0;
  /// What can come after those.
  uint16_t follow = 0;
};

} // namespace odsgen
