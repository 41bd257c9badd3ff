#ifndef TOY_TOYPASSES_H
#define TOY_TOYPASSES_H

#include "mlir/Pass/Pass.h"

namespace toy {
#define GEN_PASS_DECL
#define GEN_PASS_REGISTRATION
#include "toy/ToyPasses.h.inc"
} // namespace toy

#endif // TOY_TOYPASSES_H
