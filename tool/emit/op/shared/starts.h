// How MLIR prints an attribute or a type, as far as a parser's choices go.
#pragma once

#include "grammar.h"
#include "mlir/IR/BuiltinTypes.h"

namespace odsgen {

/// A type stands here as a TypeAttr.
LLVM_ATTRIBUTE_NOINLINE inline uint16_t startsOf(Attribute attr) {
  using namespace mlir;
  if (auto type = llvm::dyn_cast<TypeAttr>(attr))
    return llvm::isa<FunctionType>(type.getValue()) ? StartsParen : StartsType;
  if (attr.getDialect().getNamespace() != "builtin" ||
      llvm::isa<OpaqueAttr>(attr))
    return StartsHash;
  return llvm::isa<BoolAttr>(attr)                 ? StartsBool
         : llvm::isa<IntegerAttr, FloatAttr>(attr) ? StartsNumber
         : llvm::isa<StringAttr>(attr)             ? StartsString
         : llvm::isa<ArrayAttr>(attr)              ? StartsSquare
         : llvm::isa<DictionaryAttr>(attr)         ? StartsBrace
         : llvm::isa<SymbolRefAttr>(attr)          ? StartsSymbol
         : llvm::isa<LocationAttr>(attr)           ? StartsLoc
         : llvm::isa<DenseArrayAttr, StridedLayoutAttr, DistinctAttr>(attr)
             ? StartsName
             : StartsAttr;
}

} // namespace odsgen
