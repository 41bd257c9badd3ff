// The BuilderCalls of definitions.h. It is a template, since the declarations
// of an op with no namespace have their own copy of that type.
#pragma once

#include "builder.h"

namespace odsgen {

template <class Calls>
inline constexpr Calls builderCalls = {
    [](const void *info, unsigned plan, mlir::OpBuilder &builder,
       OperationState &state, Params params) {
      build(builder, state, as<OpInfo>(info), plan, params);
    },
    [](const void *info, unsigned plan, mlir::OpBuilder &builder,
       mlir::Location location, Params params) {
      return create(builder, location, as<OpInfo>(info), plan, params);
    },
    [](const void *info, unsigned plan, mlir::ImplicitLocOpBuilder &builder,
       Params params) {
      return create(builder, as<OpInfo>(info), plan, params);
    }};

} // namespace odsgen
