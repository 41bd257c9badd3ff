// Gives an OperationState properties of a type that only a table knows.
#pragma once

#include "tables.h"

namespace odsgen {

struct ErasedProperties {
  const OpInfo &info;
  void *storage;
  bool isOwned;
};

inline void keepProperties(PropertyRef) {}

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
  if (erased.isOwned)
    propertiesDeleter = erased.info.shape.layout;
  else
    propertiesDeleter = odsgen::keepProperties;
}

namespace odsgen {

LLVM_ATTRIBUTE_NOINLINE inline void *addProperties(OperationState &state,
                                                   const OpInfo &info) {
  ErasedProperties added{info, ::operator new(info.shape.layout.size), true};
  info.shape.layout.construct(added.storage, nullptr);
  state.useProperties(added);
  return added.storage;
}

inline void borrowProperties(OperationState &state, const OpInfo &info,
                             void *storage) {
  ErasedProperties borrowed{info, storage, false};
  state.useProperties(borrowed);
}

} // namespace odsgen
