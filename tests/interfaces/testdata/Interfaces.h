#pragma once

#include "Driver.h"

/// What the defaults of Wide call in an external model.
inline size_t getMargin() { return 0; }

#include "Bases.h.inc"

#include "AttrInterfaces.h.inc"
#include "DialectInterfaces.h.inc"
#include "OpInterfaces.h.inc"
#include "TypeInterfaces.h.inc"

namespace shapes {
#include "AttrConstraints.h.inc"
#include "TypeConstraints.h.inc"
} // namespace shapes
