// What storage classes have in common.
#pragma once

#include "mlir/IR/Attributes.h" // the includer has it

namespace odsgen {

template <class T> constexpr bool isOptionalFloat = false;
template <class T>
constexpr bool isOptionalFloat<std::optional<T>> = std::is_floating_point_v<T>;

/// Hashes a key one parameter at a time, so that keys share the code for each
/// type. It takes floats, and the types that llvm::hash_combine takes.
struct Hasher {
  uint64_t state = 0;

  Hasher &mix(uint64_t bits) {
    state = (state + bits + 1) * 0x9e3779b97f4a7c15;
    state ^= state >> 32;
    return *this;
  }

  template <class T> Hasher &hashIn(const T &value) {
    using llvm::hash_value;
    if constexpr (std::is_integral_v<T> || std::is_enum_v<T>)
      return mix(static_cast<uint64_t>(value));
    else if constexpr (std::is_floating_point_v<T>)
      return mixFloat(static_cast<double>(value));
    else if constexpr (isOptionalFloat<T>)
      return value ? hashIn(*value) : mix(1);
    else
      return mix(hash_value(value));
  }

  /// The zeros hash alike, and so do NaNs, since a comparator may equate them.
  Hasher &mixFloat(double value) {
    return mix(value > 0 || value < 0 ? llvm::bit_cast<uint64_t>(value) : 0);
  }

  template <class T> Hasher &hashIn(const llvm::ArrayRef<T> &values) {
    if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
      return hashIn(
          llvm::StringRef(reinterpret_cast<const char *>(values.data()),
                          values.size() * sizeof(T)));
    } else {
      for (const T &value : values)
        hashIn(value);
      return mix(values.size());
    }
  }

  llvm::hash_code hashCode() const { return static_cast<size_t>(state); }
};

LLVM_ATTRIBUTE_NOINLINE inline void *
allocateStorage(mlir::StorageUniquer::StorageAllocator &allocator, size_t size,
                size_t alignment) {
  return allocator.allocate(size, alignment);
}

} // namespace odsgen
