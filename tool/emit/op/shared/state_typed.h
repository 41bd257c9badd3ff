// Gives an OperationState properties through MLIR's own templates, for an
// output that may be included in a namespace, where none of them can be
// specialised.
#pragma once

#include "tables.h"

namespace odsgen {

template <class Properties>
void *attach(OperationState &state, void *borrowed) {
  if (!borrowed)
    return &state.getOrAddProperties<Properties>();
  state.useProperties(as<Properties>(borrowed));
  return borrowed;
}

inline void *addProperties(OperationState &state, const OpInfo &info) {
  return info.shape.layout.attach(state, nullptr);
}

inline void *addBriefProperties(OperationState &state, const OpInfo &info) {
  return addProperties(state, info);
}

inline void borrowProperties(OperationState &state, const OpInfo &info,
                             void *storage) {
  info.shape.layout.attach(state, storage);
}

} // namespace odsgen
