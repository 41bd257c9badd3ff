// MLIR's allocator copies the elements of an array as if they were plain data:
// it does not copy what they point at, and never destroys them.
#pragma once

#include "mlir/IR/Attributes.h" // the includer has it

#if __has_cpp_attribute(no_unique_address)
#define ODSGEN_TAKES_NO_ROOM [[no_unique_address]]
#else
#define ODSGEN_TAKES_NO_ROOM
#endif

namespace odsgen {

using Allocator = mlir::StorageUniquer::StorageAllocator;

/// What an element of type T points at. The allocator's copies are not const.
template <class T, class = void> struct Pointees {
  static constexpr bool needCopies = false, needDestroying = false;
  static void copyInto(Allocator &, const T &) {}
  static void destroyAll(const T &) {}
};

/// Copies what the elements point at, for an array that has just been copied.
template <class T> void copyPointees(Allocator &, const T &) {}
template <class T>
void copyPointees([[maybe_unused]] Allocator &allocator,
                  [[maybe_unused]] const llvm::ArrayRef<T> &array) {
  if constexpr (Pointees<T>::needCopies)
    for (const T &element : array)
      Pointees<T>::copyInto(allocator, const_cast<T &>(element));
}

template <> struct Pointees<llvm::StringRef> {
  static constexpr bool needCopies = true, needDestroying = false;
  static void copyInto(Allocator &allocator, llvm::StringRef &text) {
    text = allocator.copyInto(text);
  }
  static void destroyAll(llvm::StringRef) {}
};

/// An element's class may be defined only after the storage, which then cannot
/// know how to destroy it.
template <class T, class = void> constexpr bool isCopyable = false;
template <class T>
constexpr bool isCopyable<T, std::void_t<decltype(sizeof(T))>> =
    std::is_copy_constructible_v<T>;

template <class T>
struct Pointees<llvm::ArrayRef<T>, std::enable_if_t<isCopyable<T>>> {
  static constexpr bool needCopies = true;
  static constexpr bool needDestroying =
      !std::is_trivially_destructible_v<T> || Pointees<T>::needDestroying;
  static void copyInto(Allocator &allocator, llvm::ArrayRef<T> &array) {
    array = allocator.copyInto(array);
    copyPointees(allocator, array);
  }
  static void destroyAll([[maybe_unused]] llvm::ArrayRef<T> array) {
    if constexpr (needDestroying) {
      for (const T &element : array) {
        Pointees<T>::destroyAll(element);
        std::destroy_at(std::addressof(element));
      }
    }
  }
};

template <class T> struct Pointees<std::optional<T>> : Pointees<T> {
  static void copyInto(Allocator &allocator, std::optional<T> &value) {
    if (value)
      Pointees<T>::copyInto(allocator, *value);
  }
  static void destroyAll(const std::optional<T> &value) {
    if (value)
      Pointees<T>::destroyAll(*value);
  }
};

template <class A, class B> struct Pointees<std::pair<A, B>> {
  static constexpr bool needCopies =
      Pointees<A>::needCopies || Pointees<B>::needCopies;
  static constexpr bool needDestroying =
      Pointees<A>::needDestroying || Pointees<B>::needDestroying;
  static void copyInto(Allocator &allocator, std::pair<A, B> &pair) {
    Pointees<A>::copyInto(allocator, pair.first);
    Pointees<B>::copyInto(allocator, pair.second);
  }
  static void destroyAll(const std::pair<A, B> &pair) {
    Pointees<A>::destroyAll(pair.first);
    Pointees<B>::destroyAll(pair.second);
  }
};

/// The last member of a storage, which destroys the elements of its arrays.
/// Where none needs that, it is empty, and the storage has no destructor.
template <bool needsDestroying, class... Arrays> struct Owner {
  void adoptArrays(const Arrays &...) {}
};

template <class... Arrays> class Owner<true, Arrays...> {
  std::optional<std::tuple<Arrays...>> owned;

public:
  Owner() = default;
  /// A copy of a storage only refers to the elements.
  Owner(const Owner &) {}
  Owner &operator=(const Owner &) { return *this; }
  ~Owner() {
    if (owned)
      std::apply(
          [](const Arrays &...all) {
            (Pointees<Arrays>::destroyAll(all), ...);
          },
          *owned);
  }
  void adoptArrays(const Arrays &...arrays) { owned.emplace(arrays...); }
};

template <class... Arrays>
using OwnerOf = Owner<(Pointees<Arrays>::needDestroying || ...), Arrays...>;

} // namespace odsgen
