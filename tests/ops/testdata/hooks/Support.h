#include "mlir/IR/RegionKindInterface.h"

#include "Interfaces.h.inc"

namespace outer::t {

struct Scratch : SideEffects::Resource::Base<Scratch> {
#if LLVM_VERSION_MAJOR >= 23
  StringRef getName() const final { return "scratch"; }
#else
  StringRef getName() final { return "scratch"; }
#endif
};

template <typename Op>
struct Described : OpTrait::TraitBase<Op, Described> {};

} // namespace outer::t
