// Finds the hooks that a user, a macro or a trait has given an op. Each is null
// if the op has MLIR's default.
#pragma once

#include "definitions.h"
#include "hooks.h"

namespace odsgen {

template <class Op>
auto plainFoldOneHook(Operation *op, ArrayRef<Attribute> operands)
    -> decltype(mlir::OpFoldResult(Op(op).fold(operands))) {
  return Op(op).fold(operands);
}

template <class Op>
auto plainFoldHook(Operation *op, ArrayRef<Attribute> operands,
                   FoldResults &results)
    -> decltype(LogicalResult(Op(op).fold(operands, results))) {
  return Op(op).fold(operands, results);
}

// A `fold` that ODS did not declare may come from a trait or from the user. Of
// the overloads below, call with 0, the first that is well formed wins.
template <class Op> constexpr decltype(&foldOneHook<Op>) findFoldOne(int) {
  return foldOneHook<Op>;
}
template <class Op>
constexpr decltype(&plainFoldOneHook<Op>) findFoldOne(long) {
  return plainFoldOneHook<Op>;
}
template <class Op> constexpr FoldOneFn findFoldOne(...) { return nullptr; }
template <class Op> constexpr decltype(&foldHook<Op>) findFold(int) {
  return foldHook<Op>;
}
template <class Op> constexpr decltype(&plainFoldHook<Op>) findFold(long) {
  return plainFoldHook<Op>;
}
template <class Op> constexpr FoldFn findFold(...) { return nullptr; }

template <class Op> inline constexpr FoldOneFn ownFoldOne = findFoldOne<Op>(0);
template <class Op> inline constexpr FoldFn ownFold = findFold<Op>(0);

template <class Method>
using IfDefault = std::enable_if_t<
    std::is_same_v<Method, LogicalResult (mlir::OpState::*)()>>;

template <class Op, class = void>
inline constexpr VerifyFn ownVerify = verifyHook<Op>;
template <class Op>
inline constexpr VerifyFn ownVerify<Op, IfDefault<decltype(&Op::verify)>> =
    nullptr;

template <class Op, class = void>
inline constexpr VerifyFn ownVerifyRegions = verifyRegionsHook<Op>;
template <class Op>
inline constexpr VerifyFn
    ownVerifyRegions<Op, IfDefault<decltype(&Op::verifyRegions)>> = nullptr;

// MLIR's own `parse` is protected.
template <class Op>
auto parseHook(mlir::OpAsmParser &parser, OperationState &state)
    -> decltype(llvm::ParseResult(Op::parse(parser, state))) {
  return Op::parse(parser, state);
}
template <class Op, class = void>
inline constexpr decltype(Hooks::parse) ownParse = nullptr;
template <class Op>
inline constexpr decltype(Hooks::parse)
    ownParse<Op, decltype(void(&parseHook<Op>))> = parseHook<Op>;

template <class Op, class = void>
inline constexpr decltype(Hooks::print) ownPrint = nullptr;
template <class Op>
inline constexpr decltype(Hooks::print)
    ownPrint<Op, decltype(void(std::declval<Op>().print(
                     std::declval<mlir::OpAsmPrinter &>())))> = printHook<Op>;

template <class Op>
void patternsHook(mlir::RewritePatternSet &patterns, MLIRContext *ctx) {
  Op::getCanonicalizationPatterns(patterns, ctx);
}
template <class Op, class = void>
inline constexpr decltype(Hooks::canonicalize) ownPatterns = patternsHook<Op>;
template <class Op>
inline constexpr decltype(Hooks::canonicalize)
    ownPatterns<Op, IfSame<&Op::getCanonicalizationPatterns,
                           &mlir::OpState::getCanonicalizationPatterns>> =
        nullptr;

template <class Op, class = void>
inline constexpr bool keepsDefaultAttrs = false;
template <class Op>
inline constexpr bool keepsDefaultAttrs<
    Op,
    IfSame<&Op::populateDefaultAttrs, &mlir::OpState::populateDefaultAttrs>> =
    true;

template <class Op, class = void>
inline constexpr bool keepsDefaultProperties = false;
template <class Op>
inline constexpr bool keepsDefaultProperties<
    Op, decltype(void(&Op::template populateDefaultProperties<Op>))> = true;

// MLIR's own functions of these names are private.
template <class Op> using InterfaceMapOf = decltype(Op::getInterfaceMap());
template <class Op> using FolderOf = decltype(Op::getFoldHookFn());
template <class Op> using TraitTestOf = decltype(Op::getHasTraitFn());
template <class Op> using PrinterOf = decltype(Op::getPrintAssemblyFn());
template <class Op> using VerifierOf = decltype(Op::getVerifyInvariantsFn());
template <class Op>
using RegionVerifierOf = decltype(Op::getVerifyRegionInvariantsFn());

template <class Op, template <class> class Member, class = void>
inline constexpr bool has = false;
template <class Op, template <class> class Member>
inline constexpr bool has<Op, Member, std::void_t<Member<Op>>> = true;

/// The op under another name, for which Model is not specialised.
template <class Op, bool printsFormat> struct Renamed : Op {
  Renamed(std::nullptr_t = nullptr) {}
  explicit Renamed(Operation *op) : Op(op) {}
  static mlir::TypeID resolveTypeID() { return mlir::TypeID::get<Op>(); }
};
template <class Op> struct Renamed<Op, true> : Renamed<Op, false> {
  using Renamed<Op, false>::Renamed;
  static auto getPrintAssemblyFn() { return printFormat<Op>; }
};

template <class Op> mlir::OperationName::Impl *newModel(mlir::Dialect &d) {
  return new mlir::RegisteredOperationName::Model<Op>(&d);
}

/// Leaves the op to MLIR's own model if it replaces what no table can hold.
template <class Op, bool inProperties, bool populatesDefaults, bool hasFormat>
constexpr decltype(LateParts::makeOwnModel) ownModel() {
  if constexpr (has<Op, InterfaceMapOf> || has<Op, FolderOf> ||
                has<Op, TraitTestOf> || has<Op, VerifierOf> ||
                has<Op, RegionVerifierOf> || has<Op, PrinterOf> ||
                (!inProperties && Op::hasProperties()) ||
                !(keepsDefaultAttrs<Op> ||
                  (populatesDefaults && !inProperties)) ||
                !(keepsDefaultProperties<Op> ||
                  (populatesDefaults && inProperties)))
    return newModel<Renamed<Op, hasFormat && !has<Op, PrinterOf>>>;
  else
    return nullptr;
}

} // namespace odsgen
