#pragma once

#include "Driver.h"

#include "Bases.h.inc"

#include "AttrInterfaces.h.inc"
#include "DialectInterfaces.h.inc"
#include "OpInterfaces.h.inc"
#include "TypeInterfaces.h.inc"

namespace shapes {
#include "AttrConstraints.h.inc"
#include "TypeConstraints.h.inc"
} // namespace shapes
