// Says more exactly how the attributes, types and properties that a printer is
// about to write start and end.
#pragma once

#include "check.h"
#include "format_aliases.h"
#include "properties.h"
#include "starts.h"

namespace odsgen {

/// Whether the text surely ends in a name, to which a `<` would add parameters.
inline bool endsInName(Attribute value) {
  MLIRContext *ctx = value.getContext();
  if (auto opaque = llvm::dyn_cast<mlir::OpaqueAttr>(value))
    return !opaque.getAttrData().ends_with(">");
  if (!llvm::isa<mlir::TypeAttr>(value))
    return firstTokenOf(value).sort == StartsHash &&
           ctx->getAttributeUniquer().isSingletonStorageInitialized(
               value.getTypeID());
  Type type = llvm::cast<mlir::TypeAttr>(value).getValue();
  if (auto opaque = llvm::dyn_cast<mlir::OpaqueType>(type))
    return !opaque.getTypeData().ends_with(">");
  return firstTokenOf(type).word.empty() &&
         ctx->getTypeUniquer().isSingletonStorageInitialized(type.getTypeID());
}

inline void inspect(Printer &p, Printed &next) {
  const Row &row = *next.by;
  if (row.keywordOf) {
    next.words = row.keywordOf(p, row.index);
    next.starts = next.words.empty() ? uint16_t(StartsString) : row.wordSorts;
    return;
  }
  if (row.kind == Row::Opaque && row.starts == StartsNumber)
    if (Attribute number = fieldAsAttr(
            p.op->getContext(), p.shape.fields[row.index], properties(p.op)))
      next.words = firstTokenOf(number).word;
  if (row.kind != Row::Type && row.kind != Row::Attr)
    return;
  Attribute value =
      row.kind == Row::Attr
          ? attr(p, row.index)
          : mlir::TypeAttr::get(values(p, row.index)[next.position].getType());
  if (!value)
    return;
  bool isPlain = row.flags & Row::Plain;
  if (Token token = firstTokenOf(value); isPlain)
    next.starts = token.sort, next.words = token.word;
  bool isAlias =
      row.starts & StartsHash && hasAlias(value) &&
      !(row.flags & Row::AvoidsAlias && canAvoidAlias(value, !isPlain));
  auto typed = llvm::dyn_cast<mlir::TypedAttr>(value);
  if (isAlias || !(next.starts & (StartsHash | StartsString)) ||
      (typed && !llvm::isa<mlir::NoneType>(typed.getType())))
    next.flags &= ~Row::TakesColon;
  if (isAlias)
    next.starts |= StartsHash;
  else if (next.flags & Row::TakesAngle && !endsInName(value))
    next.flags &= ~Row::TakesAngle;
}

} // namespace odsgen
