// Looks at the attributes and types that a printer is about to write.
#pragma once

#include "check.h"
#include "starts.h"

namespace odsgen {

inline bool hasAlias(Attribute attr) {
  constexpr auto none = mlir::OpAsmAliasResult::NoAlias;
  llvm::raw_null_ostream name;
  auto own = llvm::dyn_cast<mlir::OpAsmAttrInterface>(attr);
  auto *dialect =
      attr.getDialect().getRegisteredInterface<mlir::OpAsmDialectInterface>();
  return (own && own.getAlias(name) != none) ||
         (dialect && dialect->getAlias(attr, name) != none);
}

inline void inspect(Printer &p, const Grammar &grammar, Printed &next) {
  const Step &step = *next.by;
  if (step.kind != Step::Type && step.kind != Step::Attr)
    return;
  Attribute value =
      step.kind == Step::Attr
          ? attr(p, step.index)
          : mlir::TypeAttr::get(values(p, step.index)[next.position].getType());
  if (step.keywordOf) {
    next.words = step.keywordOf(p, step.index);
    next.starts = next.words.empty() ? StartsString : step.sorts;
    return;
  }
  if (step.flags & Step::Plain)
    next.starts = startsOf(value);
  bool isAlias = step.starts & StartsHash && hasAlias(value);
  if (isAlias) {
    next.starts |= StartsHash;
    next.flags &= ~Step::EatsColon;
  }
  auto typed = llvm::dyn_cast<mlir::TypedAttr>(value);
  if (!(next.starts & (StartsHash | StartsString)) ||
      (typed && !llvm::isa<mlir::NoneType>(typed.getType())))
    next.flags &= ~Step::EatsColon;

  bool isLikeWord = false;
  for (const Step *other = grammar.steps; other->kind != Step::End; ++other)
    isLikeWord |= other->sorts & ~other->takes & next.starts;
  if (!(step.flags & Step::Plain) ||
      (!isLikeWord && !(step.flags & Step::EatsAngle)))
    return;
  std::string text;
  llvm::raw_string_ostream(text) << value;
  if (!isAlias && (text.back() == '>' || (text[0] != '!' && text[0] != '#')))
    next.flags &= ~Step::EatsAngle;
  if (isLikeWord && next.starts != StartsNumber)
    next.words = mlir::StringAttr::get(
        value.getContext(), text.substr(0, text.find_first_of("<(")));
  else if (text[0] == '-')
    next.words = "-";
}

} // namespace odsgen
