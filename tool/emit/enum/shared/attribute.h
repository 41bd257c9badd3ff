// The integer attributes that hold enums.
#pragma once

#include "mlir/IR/BuiltinAttributes.h" // the includer has it
#include "mlir/IR/BuiltinTypes.h"      // the includer has it

namespace odsgen {

LLVM_ATTRIBUTE_NOINLINE inline uint64_t integerOf(mlir::IntegerAttr attr) {
  return attr.getValue().getZExtValue();
}

/// Gives false unless the attribute is a signless integer of that width.
LLVM_ATTRIBUTE_NOINLINE inline bool
readInteger(mlir::Attribute attr, unsigned width, uint64_t &value) {
  auto integer = llvm::dyn_cast<mlir::IntegerAttr>(attr);
  if (!integer || !integer.getType().isSignlessInteger(width))
    return false;
  value = integerOf(integer);
  return true;
}

LLVM_ATTRIBUTE_NOINLINE inline mlir::Attribute
makeInteger(mlir::MLIRContext *context, unsigned width, uint64_t value) {
  return mlir::IntegerAttr::get(mlir::IntegerType::get(context, width),
                                static_cast<int64_t>(value));
}

} // namespace odsgen
