// Keeps an optional part at the end of an op from taking the next op's start.
//
// The parser cannot look at a token without taking it, and the printer cannot
// tell if a location, or nothing, will follow the op. But MLIR prints each op
// of a block on a line of its own, all with one indentation. This code reads
// only text that the lexer has passed.
#pragma once

#include "parser.h"

namespace odsgen {

/// Whether the next token stands where MLIR prints the next op, or after an op
/// with successors the next block.
LLVM_ATTRIBUTE_NOINLINE inline bool isAtNextOp(Parser &p) {
  const char *name = p.in.getNameLoc().getPointer(),
             *token = p.in.getCurrentLocation().getPointer();
  StringRef before = StringRef(name, token - name).rtrim(" \t");
  if (!before.ends_with("\n"))
    return false;
  if (!p.lineStart || p.lineStart == token || *p.lineStart != '"')
    p.lineStart = token;
  auto place = llvm::dyn_cast<mlir::FileLineColLoc>(p.nameLocation);
  if (!place)
    return false;
  StringRef line(name - (place.getColumn() - 1), place.getColumn() - 1),
      own = line.drop_back(line.ltrim(" \t").size()),
      next(before.end(), token - before.end());
  return p.info.shape.successors.size ? next.size() < own.size()
                                      : !own.empty() && next == own;
}

/// With another indentation, a whole op may fit the rest of the format.
LLVM_ATTRIBUTE_NOINLINE inline bool refuseGenericOp(Parser &p) {
  const char *end = p.in.getCurrentLocation().getPointer();
  StringRef text(p.lineStart, p.lineStart ? end - p.lineStart : 0);
  auto [name, rest] = text.substr(1).split('"');
  return text.starts_with("\"") && name.contains('.') &&
         rest.starts_with("(") && rest.contains("->") &&
         failAt(p, llvm::SMLoc::getFromPointer(p.lineStart),
                "would take this op for a part of its own; write it in the "
                "generic form",
                {});
}

} // namespace odsgen
