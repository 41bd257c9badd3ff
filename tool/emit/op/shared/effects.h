// Side effects and speculation.
#pragma once

#include "fields.h"
#include "mlir/Interfaces/SideEffectInterfaces.h" // the includer has it

namespace odsgen {

enum class EffectOn { Op, Operand, Result, Symbol };

/// Reports one declared effect, on the op or on the group or field `index`.
template <class Effect, class Resource, EffectOn on, class Effects,
          class... Attrs>
LLVM_ATTRIBUTE_NOINLINE void
addEffect(Effects &effects, Operation *op, const Shape &shape, unsigned index,
          int stage, bool onFullRegion, Attrs... parameters) {
  auto *effect = Effect::get();
  auto *resource = Resource::get();
  if constexpr (on == EffectOn::Op) {
    effects.push_back({effect, parameters..., stage, onFullRegion, resource});
  } else if constexpr (on == EffectOn::Symbol) {
    if (auto symbol = llvm::cast_or_null<mlir::SymbolRefAttr>(
            attrOf(op, shape, shape.fields[index])))
      effects.push_back(
          {effect, symbol, parameters..., stage, onFullRegion, resource});
  } else if constexpr (on == EffectOn::Operand) {
    for (auto [i, left] = operandSpan(op, shape, index); left; ++i, --left)
      effects.push_back({effect, &op->getOpOperand(i), parameters..., stage,
                         onFullRegion, resource});
  } else {
    for (auto [i, left] = resultSpan(op, shape, index); left; ++i, --left)
      effects.push_back({effect, op->getOpResult(i), parameters..., stage,
                         onFullRegion, resource});
  }
}

inline constexpr mlir::MemoryEffectOpInterface::Concept noMemoryEffects = {
    [](const mlir::MemoryEffectOpInterface::Concept *, Operation *,
       llvm::SmallVectorImpl<mlir::MemoryEffects::EffectInstance> &) {}};

template <class Op, template <class> class T>
inline constexpr bool speculatesAs =
    std::is_same_v<decltype(&Op::getSpeculatability),
                   mlir::Speculation::Speculatability (T<Op>::*)()>;

template <class Op, class = void>
inline constexpr bool keepsGetSpeculatability = false;
template <class Op>
inline constexpr bool
    keepsGetSpeculatability<Op, decltype(void(&Op::getSpeculatability))> =
        speculatesAs<Op, mlir::OpTrait::AlwaysSpeculatableImplTrait> ||
        speculatesAs<Op, mlir::OpTrait::RecursivelySpeculatableImplTrait>;

template <mlir::Speculation::Speculatability value>
struct FixedSpeculatability {
  using Concept = mlir::ConditionallySpeculatable::Concept;
  static mlir::Speculation::Speculatability get(const Concept *, Operation *) {
    return value;
  }
  static constexpr Concept table = {get};
};

} // namespace odsgen
