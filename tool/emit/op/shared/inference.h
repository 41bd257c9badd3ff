// InferTypeOpInterface.
#pragma once

#include "generated_hooks.h"
#include "mlir/Interfaces/InferTypeOpInterface.h" // the includer has it
#include "model.h"

namespace odsgen {

/// What inferReturnTypes knows of an op. Each getter gives null if that part is
/// missing: inference also runs on ops that are not verified yet.
struct InferenceInput {
  const Shape &shape;
  mlir::ValueRange operands;
  mlir::DictionaryAttr attrs;
  PropertyRef storage;

  LLVM_ATTRIBUTE_NOINLINE Attribute attr(unsigned index) const {
    const Field &field = shape.fields[index];
    if (storage && field.attr && shape.layout.size)
      if (Attribute stored = load(field, address(storage)))
        return stored;
    return attrs ? attrs.get(field.name) : Attribute();
  }

  /// The type of the first operand of a group.
  LLVM_ATTRIBUTE_NOINLINE Type operandType(unsigned group) const {
    const GroupList &list = shape.operands;
    if (operands.size() < list.singles())
      return Type();
    const int32_t *sizes = nullptr;
    if (list.sizesField >= 0) {
      const Field &field = shape.fields[list.sizesField];
      auto given = llvm::dyn_cast_or_null<mlir::DenseI32ArrayAttr>(
          attr(list.sizesField));
      if (given && given.size() == list.size)
        sizes = given.asArrayRef().data();
      else if (storage && !field.attr)
        sizes = segments(field, address(storage)).data();
    }
    Span span = spanOf(list, group, operands.size(), sizes);
    return span.second && span.first < operands.size()
               ? operands[span.first].getType()
               : Type();
  }
};

LLVM_ATTRIBUTE_NOINLINE inline Type typeAt(const mlir::ValueRange &operands,
                                           unsigned index) {
  return index < operands.size() ? valueAt(operands, index).getType() : Type();
}

LLVM_ATTRIBUTE_NOINLINE inline LogicalResult
setInferred(llvm::SmallVectorImpl<Type> &result, Type type) {
  result.clear();
  result.push_back(type);
  return llvm::success();
}

LLVM_ATTRIBUTE_NOINLINE inline LogicalResult
setInferred(llvm::SmallVectorImpl<Type> &result,
            std::initializer_list<Type> types) {
  result.clear();
  for (Type type : types)
    result.push_back(type);
  return llvm::success();
}

using CompatibleFn = bool (*)(mlir::TypeRange, mlir::TypeRange);

inline bool sameTypes(mlir::TypeRange left, mlir::TypeRange right) {
  return left == right;
}

template <class Op>
bool compatibleHook(mlir::TypeRange left, mlir::TypeRange right) {
  return Op::isCompatibleReturnTypes(left, right);
}

template <class Op>
using InferenceTrait = mlir::detail::InferTypeOpInterfaceTrait<Op>;

template <class Op, class = void>
inline constexpr bool keepsRefineReturnTypes = false;
template <class Op>
inline constexpr bool keepsRefineReturnTypes<
    Op,
    IfSame<&Op::refineReturnTypes, &InferenceTrait<Op>::refineReturnTypes>> =
    true;

template <class Op, class = void>
inline constexpr bool keepsIsCompatibleReturnTypes = false;
template <class Op>
inline constexpr bool keepsIsCompatibleReturnTypes<
    Op, IfSame<&Op::isCompatibleReturnTypes,
               &InferenceTrait<Op>::isCompatibleReturnTypes>> = true;

/// The interface's default refineReturnTypes. With references, each op's hook
/// compiles no copies.
odsgen_RARE inline LogicalResult
refine(MLIRContext *ctx, const std::optional<mlir::Location> &location,
       const mlir::ValueRange &operands, const mlir::DictionaryAttr &attrs,
       const PropertyRef &storage, const mlir::RegionRange &regions,
       llvm::SmallVectorImpl<Type> &given, const OpInfo &info,
       CompatibleFn isCompatible) {
  llvm::SmallVector<Type, 4> inferred;
  if (failed(info.infer(ctx, location, operands, attrs, storage, regions,
                        inferred)))
    return llvm::failure();
  if (isCompatible(inferred, given))
    return llvm::success();
  if (!location)
    return llvm::failure();
  mlir::InFlightDiagnostic diag = NamedErrors{*location, info.name}();
  auto appendAll = [&](const char *before, ArrayRef<Type> types) {
    append(diag, before);
    for (const Type &type : types) {
      append(diag, &type == types.begin() ? "" : ", ");
      append(diag, type);
    }
  };
  appendAll("inferred type(s) ", inferred);
  appendAll(" are incompatible with return type(s) of operation ", given);
  return llvm::failure();
}

/// The interface's verifier, for an op whose inference is generated, and so has
/// no side effects. MLIR's own runs only to report.
inline LogicalResult verifyInferred(Operation *op) {
  llvm::SmallVector<Type, 4> types;
  Registered &registered = Registered::of(op->getName());
  const auto regions = rangeOf<mlir::RegionRange>(op->getRegions());
  bool agree = succeeded(registered.info.infer(
      registered.getDialect()->getContext(), op->getLoc(),
      rangeOf<mlir::ValueRange>(op->getOpOperands()),
      op->getRawDictionaryAttrs(), op->getPropertiesStorage(),
      regions.empty() ? registered.noRegions : regions, types));
  for (unsigned i = 0; agree && i < types.size(); ++i)
    agree = types[i] == op->getResult(i).getType();
  return agree ? llvm::success() : mlir::detail::verifyInferredResultTypes(op);
}

template <const OpInfo &info, CompatibleFn isCompatible>
LogicalResult refineHook(MLIRContext *ctx,
                         std::optional<mlir::Location> location,
                         mlir::ValueRange operands, mlir::DictionaryAttr attrs,
                         PropertyRef storage, mlir::RegionRange regions,
                         llvm::SmallVectorImpl<Type> &given) {
  return refine(ctx, location, operands, attrs, storage, regions, given, info,
                isCompatible);
}

} // namespace odsgen
