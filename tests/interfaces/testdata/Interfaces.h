#pragma once

#include "Driver.h"

/// What the defaults of Wide call in an external model.
inline size_t getMargin() { return 0; }

#if LLVM_VERSION_MAJOR < 22 // which declares no interface ahead
namespace shapes {
class Solid;
}
#endif

#include "Bases.h.inc"

#include "AttrInterfaces.h.inc"
#include "DialectInterfaces.h.inc"
#include "OpInterfaces.h.inc"
#include "TypeInterfaces.h.inc"

namespace shapes {
#include "AttrConstraints.h.inc"
#include "TypeConstraints.h.inc"
} // namespace shapes
