// Converts an IntProp of a width for which MLIR has no function.
#pragma once

#include "mlir/IR/BuiltinTypes.h"
#include "report.h"

namespace odsgen {

template <class T> Attribute convertInteger(MLIRContext *ctx, T value) {
  constexpr unsigned bits = 8 * sizeof(T);
  return mlir::IntegerAttr::get(mlir::IntegerType::get(ctx, bits),
                                llvm::APInt(bits, value, std::is_signed_v<T>));
}

template <class T>
LogicalResult convertInteger(T &value, Attribute attr, Emitter emit) {
  constexpr unsigned bits = 8 * sizeof(T);
  auto integer = llvm::dyn_cast<mlir::IntegerAttr>(attr);
  if (!integer)
    return fail(emit, "expected IntegerAttr for key `value`");
  // One of the same width has the bits, whatever their sign.
  llvm::APInt given = integer.getValue();
  bool isSigned = !integer.getType().isUnsignedInteger();
  if (given.getBitWidth() != bits) {
    unsigned width = std::max(given.getBitWidth(), bits) + 1;
    given = isSigned ? given.sext(width) : given.zext(width);
    if (std::is_signed_v<T> ? !given.isSignedIntN(bits) : !given.isIntN(bits))
      return fail(emit, "% does not fit the property", {attr});
  }
  value = T(given.zextOrTrunc(bits).getZExtValue());
  return llvm::success();
}

/// Calls the function that the snippet means, if there is one for the
/// arguments.
template <class Own> struct OrInteger {
  Own own;
  template <class... Args> auto operator()(Args &&...args) const {
    if constexpr (std::is_invocable_v<Own, Args &...>)
      return own(args...);
    else
      return odsgen::convertInteger(args...);
  }
};

} // namespace odsgen
