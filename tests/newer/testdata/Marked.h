#pragma once
#ifdef GET_OP_CLASSES
#error A header must not see the macro of the section that includes it.
#endif
#include "mlir/IR/OpDefinition.h"
namespace mlir::OpTrait {
template <class Op> struct Marked : TraitBase<Op, Marked> {};
}
