// Reaches the hooks of an op class and of its traits through plain functions.
#pragma once

#include "tables.h"

namespace odsgen {

using FoldResults = llvm::SmallVectorImpl<mlir::OpFoldResult>;

template <class Op> LogicalResult invariantsHook(Operation *op) {
  return Op(op).verifyInvariantsImpl();
}

template <class Op> LogicalResult verifyHook(Operation *op) {
  return Op(op).verify();
}

template <class Op> LogicalResult verifyRegionsHook(Operation *op) {
  return Op(op).verifyRegions();
}

template <class Op> void printHook(Printer &printer) {
  Op(printer.op).print(printer.out);
}

template <class Op>
LogicalResult inferHook(MLIRContext *ctx,
                        std::optional<mlir::Location> location,
                        mlir::ValueRange operands, mlir::DictionaryAttr attrs,
                        PropertyRef storage, mlir::RegionRange regions,
                        llvm::SmallVectorImpl<Type> &types) {
  return Op::inferReturnTypes(ctx, location, operands, attrs, storage, regions,
                              types);
}

template <class Op>
auto foldOneHook(Operation *op, ArrayRef<Attribute> operands)
    -> decltype(mlir::OpFoldResult(
        Op(op).fold(std::declval<typename Op::FoldAdaptor>()))) {
  return Op(op).fold(typename Op::FoldAdaptor(operands, Op(op)));
}

template <class Op>
auto foldHook(Operation *op, ArrayRef<Attribute> operands, FoldResults &results)
    -> decltype(LogicalResult(
        Op(op).fold(std::declval<typename Op::FoldAdaptor>(), results))) {
  return Op(op).fold(typename Op::FoldAdaptor(operands, Op(op)), results);
}

template <class Op>
auto plainFoldOneHook(Operation *op, ArrayRef<Attribute> operands)
    -> decltype(mlir::OpFoldResult(Op(op).fold(operands))) {
  return Op(op).fold(operands);
}

template <class Op>
auto plainFoldHook(Operation *op, ArrayRef<Attribute> operands,
                   FoldResults &results)
    -> decltype(LogicalResult(Op(op).fold(operands, results))) {
  return Op(op).fold(operands, results);
}

// A `fold` that ODS did not declare may come from a trait or from the user. Of
// the overloads below, call with 0, the first that is well formed wins.
template <class Op> constexpr decltype(&foldOneHook<Op>) findFoldOne(int) {
  return foldOneHook<Op>;
}
template <class Op>
constexpr decltype(&plainFoldOneHook<Op>) findFoldOne(long) {
  return plainFoldOneHook<Op>;
}
template <class Op> constexpr FoldOneFn findFoldOne(...) { return nullptr; }
template <class Op> constexpr decltype(&foldHook<Op>) findFold(int) {
  return foldHook<Op>;
}
template <class Op> constexpr decltype(&plainFoldHook<Op>) findFold(long) {
  return plainFoldHook<Op>;
}
template <class Op> constexpr FoldFn findFold(...) { return nullptr; }

template <class T> LogicalResult verifyTrait(Operation *op) {
  return T::verifyTrait(op);
}
template <class T, class = void> inline constexpr VerifyFn verifierOf = nullptr;
template <class T>
inline constexpr VerifyFn
    verifierOf<T, decltype(void(T::verifyTrait(std::declval<Operation *>())))> =
        verifyTrait<T>;

template <class T> LogicalResult verifyRegionTrait(Operation *op) {
  return T::verifyRegionTrait(op);
}
template <class T, class = void>
inline constexpr VerifyFn regionVerifierOf = nullptr;
template <class T>
inline constexpr VerifyFn regionVerifierOf<
    T, decltype(void(T::verifyRegionTrait(std::declval<Operation *>())))> =
    verifyRegionTrait<T>;

template <class T>
auto hasFoldTrait(int)
    -> decltype(void(T::foldTrait(std::declval<Operation *>(),
                                  ArrayRef<Attribute>())));
template <class T>
auto hasFoldTrait(long)
    -> decltype(void(T::foldTrait(std::declval<Operation *>(),
                                  ArrayRef<Attribute>(),
                                  std::declval<FoldResults &>())));
template <class T>
LogicalResult foldTrait(Operation *op, ArrayRef<Attribute> operands,
                        FoldResults &results) {
  return mlir::op_definition_impl::foldTrait<T>(op, operands, results);
}
template <class T, class = void> inline constexpr FoldFn folderOf = nullptr;
template <class T>
inline constexpr FoldFn folderOf<T, decltype(hasFoldTrait<T>(0))> =
    foldTrait<T>;

template <class T>
void attachModel(mlir::detail::InterfaceMap &map, const void *) {
  map.insertModels<typename T::ModelT>();
}
template <class T, class = void>
inline constexpr decltype(Trait::attach) attacherOf = nullptr;
template <class T>
inline constexpr decltype(Trait::attach)
    attacherOf<T, decltype(void(T::getInterfaceID()))> = attachModel<T>;

/// Describes a trait of which nothing is known beforehand.
template <template <class> class T, class Op>
inline constexpr Trait traitOf = {mlir::TypeID::get<T>, verifierOf<T<Op>>,
                                  regionVerifierOf<T<Op>>, folderOf<T<Op>>,
                                  attacherOf<T<Op>>};

template <LogicalResult (*verify)(Operation *, unsigned), unsigned count>
LogicalResult verifyCount(Operation *op) {
  return verify(op, count);
}

/// Attaches an interface whose methods are a constant table, so that no model
/// class is instantiated for the op.
template <class Attached>
void attachMethods(mlir::detail::InterfaceMap &map, const void *methods) {
  struct Blank : Attached::Concept {
    using Interface [[maybe_unused]] = Attached;
  };
  map.insertModels<Blank>();
  *map.lookup<Attached>() = as<const typename Attached::Concept>(methods);
}

} // namespace odsgen
