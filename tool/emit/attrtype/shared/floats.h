// Floating-point parameters are equal if their bits are, as in a FloatAttr.
// With ==, -0.0 would come back as 0.0, and no NaN would be found again.
#pragma once

#include "mlir/IR/BuiltinAttributes.h" // the includer has it

namespace odsgen {

template <class T>
constexpr bool holdsFloats =
    std::is_floating_point_v<T> || std::is_same_v<T, llvm::APFloat>;
template <class T>
constexpr bool holdsFloats<llvm::ArrayRef<T>> = holdsFloats<T>;
template <class T>
constexpr bool holdsFloats<std::optional<T>> = holdsFloats<T>;

inline bool haveSameBits(const llvm::APFloat &a, const llvm::APFloat &b) {
  return a.bitwiseIsEqual(b);
}

template <class T>
std::enable_if_t<std::is_floating_point_v<T>, bool> haveSameBits(T a, T b) {
  if constexpr (std::is_same_v<T, float> || std::is_same_v<T, double>)
    return std::memcmp(&a, &b, sizeof(T)) == 0;
  else // it may have padding
    return std::signbit(a) == std::signbit(b) &&
           (std::isnan(a) ? std::isnan(b) : a == b);
}

template <class T>
bool haveSameBits(const std::optional<T> &a, const std::optional<T> &b);

template <class T> bool haveSameBits(llvm::ArrayRef<T> a, llvm::ArrayRef<T> b) {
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
