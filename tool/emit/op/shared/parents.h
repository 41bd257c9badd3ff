// HasParent and HasAncestor of an interface. MLIR's verifier for them asks for
// the name of an op, and so does not compile.
#pragma once

#include "hooks.h"

namespace odsgen {

template <class T, class = void> inline constexpr bool hasOpName = false;
template <class T>
inline constexpr bool hasOpName<T, decltype(void(T::getOperationName()))> =
    true;

template <class T> StringRef describeParent() {
  if constexpr (hasOpName<T>)
    return T::getOperationName();
  else
    return llvm::getTypeName<T>();
}

/// `Op` is a parameter so that only a use compiles the diagnostic.
template <class Op, bool isDirect, class... Parents>
LogicalResult verifyParent(Op *op) {
  for (Operation *parent = op->getParentOp(); parent;
       parent = isDirect ? nullptr : parent->getParentOp())
    if (llvm::isa<Parents...>(parent))
      return llvm::success();
  StringRef names[] = {describeParent<Parents>()...};
  return op->emitOpError() << "expects " << (isDirect ? "parent" : "ancestor")
                           << (sizeof...(Parents) > 1 ? " op to be one of '"
                                                      : " op '")
                           << ArrayRef<StringRef>(names) << "'";
}

template <template <class> class T, bool isDirect, class... Parents>
inline constexpr Trait interfaceParentTrait = {
    mlir::TypeID::get<T>, verifyParent<Operation, isDirect, Parents...>};

template <template <class> class T, class Op, bool isDirect, class... Parents>
constexpr const Trait *parentTrait() {
  if constexpr ((hasOpName<Parents> && ...))
    return &traitOf<T, Op>;
  else
    return &interfaceParentTrait<T, isDirect, Parents...>;
}

} // namespace odsgen
