#include "Registration.h"

using namespace mlir;
using namespace outer::t;

/// OpaqueProperties, or the PropertyRef that replaced it.
using PropertiesRef =
    decltype(std::declval<OperationState &>().getRawProperties());

static Type wrap(Type type) { return TupleType::get(type.getContext(), type); }

#define GET_OP_CLASSES
#include "Ops.cpp.inc"

LogicalResult InferredOp::inferReturnTypes(
    MLIRContext *, std::optional<Location> location, ValueRange operands,
    DictionaryAttr attributes, PropertiesRef properties, RegionRange regions,
    SmallVectorImpl<Type> &types) {
  if (operands.size() > 3)
    return emitOptionalError(location, "too many inputs");
  Adaptor adaptor(operands, attributes, properties, regions);
  llvm::append_range(types, adaptor.getInputs().getTypes());
  if (adaptor.getReversed())
    std::reverse(types.begin(), types.end());
  return success();
}

LogicalResult AdaptedOp::inferReturnTypes(MLIRContext *context,
                                          std::optional<Location>,
                                          Adaptor adaptor,
                                          SmallVectorImpl<Type> &types) {
  unsigned width = adaptor.getBits().size() + adaptor.getRegions().size();
  types.push_back(IntegerType::get(context, width));
  return success();
}

bool AdaptedOp::isCompatibleReturnTypes(TypeRange lhs, TypeRange rhs) {
  return lhs == rhs;
}

LogicalResult ShapedOp::inferReturnTypeComponents(
    MLIRContext *, std::optional<Location>, ValueShapeRange operands,
    DictionaryAttr, PropertiesRef, RegionRange,
    SmallVectorImpl<ShapedTypeComponents> &shapes) {
  shapes.emplace_back(ArrayRef<int64_t>{1}, getElementTypeOrSelf(operands[0]));
  return success();
}
