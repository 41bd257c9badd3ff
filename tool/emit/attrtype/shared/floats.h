// Floating-point parameters are equal if their bits are, as in a FloatAttr.
// With ==, -0.0 would come back as 0.0, and no NaN would be found again.
#pragma once

#include "mlir/IR/Attributes.h" // the includer has it

namespace odsgen {

template <class T>
constexpr bool holdsFloats =
    std::is_floating_point_v<T> || std::is_same_v<T, llvm::APFloat>;
template <class T>
constexpr bool holdsFloats<llvm::ArrayRef<T>> = holdsFloats<T>;
template <class T>
constexpr bool holdsFloats<std::optional<T>> = holdsFloats<T>;

template <class T> bool haveSameBits(const T &a, const T &b) {
  if constexpr (std::is_same_v<T, float>)
    return llvm::bit_cast<uint32_t>(a) == llvm::bit_cast<uint32_t>(b);
  else if constexpr (std::is_same_v<T, double>)
    return llvm::bit_cast<uint64_t>(a) == llvm::bit_cast<uint64_t>(b);
  else if constexpr (std::is_floating_point_v<T>) // it may have padding
    return !(a < b || a > b) && haveSameBits(double(a), double(b));
  else
    return a.bitwiseIsEqual(b);
}

template <class T>
bool haveSameBits(const std::optional<T> &a, const std::optional<T> &b);

template <class T>
bool haveSameBits(const llvm::ArrayRef<T> &a, const llvm::ArrayRef<T> &b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](const T &x, const T &y) { return haveSameBits(x, y); });
}

template <class T>
bool haveSameBits(const std::optional<T> &a, const std::optional<T> &b) {
  return a && b ? haveSameBits(*a, *b) : !a && !b;
}

/// Compares two values as a T. It is compiled for any T, but called only if
/// that holds floats.
template <class T, class A, class B>
bool isSameFloat([[maybe_unused]] const A &a, [[maybe_unused]] const B &b) {
  if constexpr (!holdsFloats<T>)
    return false;
  else if constexpr (std::is_constructible_v<T, const A &> &&
                     std::is_constructible_v<T, const B &>)
    return haveSameBits(T(a), T(b));
  else
    return a == b;
}

} // namespace odsgen
