// The PropertyCalls of definitions.h, as a template like builderCalls.
#pragma once

#include "properties.h"
#include "verifier.h"

namespace odsgen {

inline const Shape &shapeOf(const void *info) { return as<OpInfo>(info).shape; }

template <class Calls>
inline constexpr Calls propertyCalls = {
    [](const void *info, void *storage, const Attribute &attr,
       const Emitter &emit) {
      return setPropertiesFromAttr(storage, attr, emit, shapeOf(info));
    },
    [](const void *info, void *storage, const Attribute &attr,
       const Emitter &emit) {
      return setPropertiesFromParsedAttr(storage, attr, emit, shapeOf(info));
    },
    [](const void *info, MLIRContext *ctx, const void *storage) {
      return getPropertiesAsAttr(ctx, storage, shapeOf(info));
    },
    [](const void *info, const void *storage) {
      return computePropertiesHash(storage, shapeOf(info));
    },
    [](const void *info, MLIRContext *ctx, const void *storage,
       const StringRef &name) {
      return getInherentAttr(ctx, storage, name, shapeOf(info));
    },
    [](const void *info, void *storage, const StringRef &name,
       const Attribute &attr) {
      setInherentAttr(storage, name, attr, shapeOf(info));
    },
    [](const void *info, MLIRContext *ctx, const void *storage,
       mlir::NamedAttrList &attrs) {
      populateInherentAttrs(ctx, storage, attrs, shapeOf(info));
    },
    [](const void *info, const mlir::OperationName &name,
       mlir::NamedAttrList &attrs, const Emitter &emit) {
      return verifyInherentAttrs(name, attrs, emit, shapeOf(info));
    }};

} // namespace odsgen
