// Reaches what ODS generates for an op, and MLIR's own traits.
#pragma once

#include "hooks.h"
#include "tables.h"

// MSVC does not say whether it optimises, but its debug builds have _DEBUG.
#if defined(__OPTIMIZE__) ||                                                   \
    (defined(_MSC_VER) && !defined(__clang__) && !defined(_DEBUG))
#define odsgen_IN_DEBUG(named, shortcut) shortcut
#else
#define odsgen_IN_DEBUG(named, shortcut) named
#endif

namespace odsgen {

/// Puts the op's name in the backtrace of each of its verifiers.
template <class Op>
LogicalResult verifyOp(const VerifyFn *verifiers, Operation *op) {
  return verifyAll(verifiers, op);
}

template <class Op> LogicalResult invariantsHook(Operation *op) {
  return Op(op).verifyInvariantsImpl();
}

template <class Op> void formatHook(Printer &printer) {
  Op(printer.op).print(printer.out);
}

template <class Op>
LogicalResult inferHook(MLIRContext *ctx,
                        std::optional<mlir::Location> location,
                        mlir::ValueRange operands, mlir::DictionaryAttr attrs,
                        PropertyRef storage, mlir::RegionRange regions,
                        llvm::SmallVectorImpl<Type> &types) {
  return Op::inferReturnTypes(ctx, location, operands, attrs, storage, regions,
                              types);
}

/// Gives the shared table only for an op that keeps the interface's defaults.
template <bool isKept, template <class> class T, class Op>
constexpr const Trait *sharedTraitIf(const Trait *shared) {
  if constexpr (isKept)
    return shared;
  else
    return &traitOf<T, Op>;
}

template <LogicalResult (*verify)(Operation *, unsigned), unsigned count>
LogicalResult verifyCount(Operation *op) {
  return verify(op, count);
}

/// Attaches an interface whose methods are a constant table, so that no model
/// class is instantiated for the op.
template <class Attached>
void attachMethods(mlir::detail::InterfaceMap &map, const void *methods) {
  struct Blank : Attached::Concept {
    using Interface [[maybe_unused]] = Attached;
  };
  map.insertModels<Blank>();
  *map.lookup<Attached>() = as<const typename Attached::Concept>(methods);
}

} // namespace odsgen
