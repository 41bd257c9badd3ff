// The PropertyCalls of definitions.h, as a template like builderCalls.
#pragma once

#include "properties.h"
#include "verifier.h"

namespace odsgen {

inline const Shape &shapeOf(const void *info) { return as<OpInfo>(info).shape; }

template <class Calls>
inline constexpr Calls propertyCalls = {
    [](const void *info, void *storage, Attribute attr, Emitter emit) {
      return setPropertiesFromAttr(storage, attr, emit, shapeOf(info));
    },
    [](const void *info, MLIRContext *ctx, const void *storage) {
      return getPropertiesAsAttr(ctx, storage, shapeOf(info));
    },
    [](const void *info, const void *storage) {
      return computePropertiesHash(storage, shapeOf(info));
    },
    [](const void *info, MLIRContext *ctx, const void *storage,
       StringRef name) {
      return getInherentAttr(ctx, storage, name, shapeOf(info));
    },
    [](const void *info, void *storage, StringRef name, Attribute attr) {
      setInherentAttr(storage, name, attr, shapeOf(info));
    },
    [](const void *info, MLIRContext *ctx, const void *storage,
       mlir::NamedAttrList &attrs) {
      populateInherentAttrs(ctx, storage, attrs, shapeOf(info));
    },
    [](const void *info, mlir::OperationName name, mlir::NamedAttrList &attrs,
       Emitter emit) {
      return verifyInherentAttrs(name, attrs, emit, shapeOf(info));
    }};

} // namespace odsgen
