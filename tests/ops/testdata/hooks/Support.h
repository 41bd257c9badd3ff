#include "mlir/IR/RegionKindInterface.h"

#include "Interfaces.h.inc"

namespace outer::t {

struct Scratch : SideEffects::Resource::Base<Scratch> {
  StringRef getName() final { return "scratch"; }
};

template <typename Op>
struct Described : OpTrait::TraitBase<Op, Described> {};

} // namespace outer::t
