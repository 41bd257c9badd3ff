// What a context keeps for an op that it registered from tables.
#pragma once

#include "tables.h"

namespace odsgen {

/// The part of a Model that builders, parsers and printers use.
class Registered : public ModelBase<> {
public:
  /// Only for the names of ops that a Model registered.
  static Registered &of(mlir::OperationName name) {
    return *static_cast<Registered *>(
        static_cast<Impl *>(name.getAsOpaquePointer()));
  }

  /// Gives null for the name of an op that other code registered.
  static Registered *find(mlir::OperationName name) {
    return name.hasTrait(mlir::TypeID::getFromOpaquePointer(&mark)) ? &of(name)
                                                                    : nullptr;
  }

  /// For one field, the attributes of the values below `smallValues`, and the
  /// default. Threads that race to fill in one of them store the same.
  static constexpr unsigned smallValues = 16;
  using Memo = const void * [smallValues + 1];

  const OpInfo &info;
  const Shape &shape;
  /// The dictionary of a new op that is given no attributes. Null if it has
  /// defaults, or if the context was still being made.
  mlir::DictionaryAttr noAttrs;
  /// Arguments to copy: to copy one that was just written stalls a processor.
  const mlir::RegionRange noRegions;
  const mlir::BlockRange noSuccessors;
  /// One for each field, if any of them has a use for it.
  Memo *memos = nullptr;

protected:
  odsgen_RARE Registered(mlir::Dialect &dialect, const OpInfo &info)
      : ModelBase(info.name, dialect, info.id(), info.shape.layout.size),
        info(info), shape(info.shape) {}

  /// Its address is the id of a trait that all these ops have.
  alignas(8) static constexpr char mark = 0;
};

/// Gives the place in a Memo for a value, or for the default if that is null.
/// It is past the end if there is none.
inline uint64_t memoKey(const Field &field, const void *value) {
  constexpr uint64_t none = Registered::smallValues + 1;
  if (!value)
    return field.flags & ConstantDefault ? Registered::smallValues : none;
  uint64_t key = none;
  auto read = [&](auto bits) {
    if (field.keySize == sizeof(bits)) {
      std::memcpy(&bits, value, sizeof(bits));
      key = bits;
    }
  };
  read(uint8_t());
  read(uint32_t());
  read(uint64_t());
  return key < Registered::smallValues ? key : none;
}

/// Makes a field's attribute from a plain value, or if that is null its
/// default. To ask the context for one costs as much as to allocate an op.
LLVM_ATTRIBUTE_NOINLINE inline Attribute makeAttr(mlir::OperationName name,
                                                  const Shape &shape,
                                                  const Field &field,
                                                  const void *value = nullptr) {
  auto make = [&] {
    Builder builder(name.getContext());
    return value ? field.wrap(builder, value) : field.makeDefault(builder);
  };
  // MLIR's headers leave out <atomic>, and an output that is included in a
  // namespace cannot add it.
#if defined(__GNUC__) || defined(__clang__)
  uint64_t key = memoKey(field, value);
  Registered *op =
      key <= Registered::smallValues ? Registered::find(name) : nullptr;
  // A builder may be given the state of another op.
  if (op && &op->shape == &shape) {
    const void **memo = &op->memos[&field - shape.fields.data()][key];
    const void *known = __atomic_load_n(memo, __ATOMIC_ACQUIRE);
    if (!known && (known = make().getAsOpaquePointer()))
      __atomic_store_n(memo, known, __ATOMIC_RELEASE);
    return Attribute::getFromOpaquePointer(known);
  }
#endif
  return make();
}

} // namespace odsgen
