// How MLIR starts the text of an attribute or a type. It is told from their
// class, since to print one may take any time.
#pragma once

#include "../../tokensorts/token_sorts.h"
#include "mlir/IR/BuiltinTypes.h"
#include "tables.h"

namespace odsgen {

struct Token {
  uint16_t sort;
  /// Empty if no literal could be the same.
  StringRef word = {};
};

odsgen_RARE inline Token firstTokenOf(Type type) {
  if (llvm::isa<mlir::FunctionType>(type))
    return {StartsParen};
  StringRef name = type.getAbstractType().getName();
  if (!name.consume_front("builtin.") || llvm::isa<mlir::OpaqueType>(type))
    return {StartsType};
  name.consume_front("unranked_");
  if (auto integer = llvm::dyn_cast<mlir::IntegerType>(type)) {
    const char *sign = type.isSignedInteger()     ? "si"
                       : type.isUnsignedInteger() ? "ui"
                                                  : "i";
    name = mlir::StringAttr::get(type.getContext(),
                                 sign + llvm::Twine(integer.getWidth()));
  }
  return {StartsType, name};
}

odsgen_RARE inline Token firstTokenOf(Attribute attr) {
  using namespace mlir;
  using llvm::isa;
  if (auto type = llvm::dyn_cast<TypeAttr>(attr))
    return firstTokenOf(type.getValue());
  if (attr.getDialect().getNamespace() != "builtin" || isa<OpaqueAttr>(attr))
    return {StartsHash};
  if (auto flag = llvm::dyn_cast<BoolAttr>(attr))
    return {StartsBool, flag.getValue() ? "true" : "false"};
  auto integer = llvm::dyn_cast<IntegerAttr>(attr);
  auto real = llvm::dyn_cast<FloatAttr>(attr);
  if (integer ? !integer.getType().isUnsignedInteger() &&
                    integer.getValue().isNegative()
              : real && real.getValue().isNegative())
    return {StartsNumber, "-"};
  return integer || real                 ? Token{StartsNumber}
         : isa<StringAttr>(attr)         ? Token{StartsString}
         : isa<ArrayAttr>(attr)          ? Token{StartsSquare}
         : isa<DictionaryAttr>(attr)     ? Token{StartsBrace}
         : isa<SymbolRefAttr>(attr)      ? Token{StartsSymbol}
         : isa<LocationAttr>(attr)       ? Token{StartsLoc, "loc"}
         : isa<DenseArrayAttr>(attr)     ? Token{StartsName, "array"}
         : isa<StridedLayoutAttr>(attr)  ? Token{StartsName, "strided"}
         : isa<DistinctAttr>(attr)       ? Token{StartsName, "distinct"}
         : isa<UnitAttr>(attr)           ? Token{StartsAttr, "unit"}
         : isa<AffineMapAttr>(attr)      ? Token{StartsAttr, "affine_map"}
         : isa<IntegerSetAttr>(attr)     ? Token{StartsAttr, "affine_set"}
         : isa<SparseElementsAttr>(attr) ? Token{StartsAttr, "sparse"}
         : isa<DenseResourceElementsAttr>(attr)
             ? Token{StartsAttr, "dense_resource"}
             : Token{StartsAttr, "dense"};
}

} // namespace odsgen
