// attr-dict in a dialect with strict formats.
#pragma once

#include "parser.h"

namespace odsgen {

LLVM_ATTRIBUTE_NOINLINE inline bool parseDiscardableAttrs(Parser &p,
                                                          bool withKeyword) {
  llvm::SMLoc location = p.in.getCurrentLocation();
  if (readAttrDict(p, withKeyword))
    return true;
  for (int argument : p.info.shape.arguments)
    if (argument < 0 && p.field(~argument).attr &&
        p.state.attributes.get(p.field(~argument).name))
      return failAt(p, location,
                    "inherent attribute '%' cannot be parsed from attr-dict "
                    "when strict properties in assembly format is enabled",
                    {p.field(~argument).name});
  return false;
}

} // namespace odsgen
