// Gives an OperationState properties of a type that only a table knows.
#pragma once

#include "tables.h"

namespace odsgen {

struct ErasedProperties {
  const OpInfo &info;
  void *storage;
  llvm::function_ref<void(PropertyRef)> release;
};

struct KeepProperties {
  void operator()(PropertyRef) const {}
};
inline constexpr KeepProperties keepProperties = {};

} // namespace odsgen

// A specialisation reaches the private members, and saves every op the code of
// getOrAddProperties<Properties>.
template <>
inline void mlir::OperationState::useProperties<odsgen::ErasedProperties>(
    odsgen::ErasedProperties &erased) {
  assert(!properties && "the state already has properties");
  [&](auto &self) {
    if constexpr (odsgen::typedProperties) {
      self.properties = {erased.info.id(), erased.storage};
    } else {
      self.properties = erased.storage;
      self.propertiesId = erased.info.id();
    }
  }(*this);
  propertiesSetter = erased.info.shape.layout;
  propertiesDeleter = erased.release;
}

namespace odsgen {

LLVM_ATTRIBUTE_NOINLINE inline void *addProperties(OperationState &state,
                                                   const OpInfo &info) {
  ErasedProperties added{info, ::operator new(info.shape.layout.size),
                         info.shape.layout};
  info.shape.layout.construct(added.storage, nullptr);
  state.useProperties(added);
  return added.storage;
}

inline void borrowProperties(OperationState &state, const OpInfo &info,
                             void *storage) {
  ErasedProperties borrowed{info, storage, keepProperties};
  state.useProperties(borrowed);
}

/// Holds the properties of one state at a time.
struct SpareRoom {
  alignas(std::max_align_t) char bytes[Layout::room];
  bool isTaken;
  void operator()(PropertyRef) { isTaken = false; }
};

/// Saves the allocation, for a state that a parser or a reader holds on its
/// stack.
LLVM_ATTRIBUTE_NOINLINE inline void *addBriefProperties(OperationState &state,
                                                        const OpInfo &info) {
  static thread_local SpareRoom spare;
  const Layout &layout = info.shape.layout;
  if (!layout.fitsRoom() || std::exchange(spare.isTaken, true))
    return addProperties(state, info);
  ErasedProperties added{info, layout.constructInRoom(spare.bytes), spare};
  state.useProperties(added);
  return added.storage;
}

} // namespace odsgen
