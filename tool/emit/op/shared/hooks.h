// Reaches the hooks of an op class and of its traits through plain functions.
#pragma once

#include "hook_tables.h"

namespace odsgen {

template <auto function> struct Named;
/// Is void if two names stand for one function.
template <auto one, auto other>
using IfSame = std::enable_if_t<std::is_same_v<Named<one>, Named<other>>>;

using FoldResults = llvm::SmallVectorImpl<mlir::OpFoldResult>;

template <class Op> LogicalResult verifyHook(Operation *op) {
  return Op(op).verify();
}

template <class Op> LogicalResult verifyRegionsHook(Operation *op) {
  return Op(op).verifyRegions();
}

template <class Op> void printHook(Operation *op, mlir::OpAsmPrinter &out) {
  Op(op).print(out);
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

} // namespace odsgen
