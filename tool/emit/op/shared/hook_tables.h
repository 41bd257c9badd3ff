// The tables of functions through which a model reaches an op and its traits.
#pragma once

#include "internals.h"

namespace odsgen {

using llvm::ArrayRef;
using llvm::LogicalResult;
using llvm::StringRef;
using mlir::Attribute;
using mlir::Builder;
using mlir::MLIRContext;
using mlir::Operation;
using mlir::OperationState;
using mlir::Type;

using VerifyFn = LogicalResult (*)(Operation *);
using FoldFn = LogicalResult (*)(Operation *, ArrayRef<Attribute>,
                                 llvm::SmallVectorImpl<mlir::OpFoldResult> &);
using FoldOneFn = mlir::OpFoldResult (*)(Operation *, ArrayRef<Attribute>);

/// What a trait does for one op, or for all that have it.
struct Trait {
  mlir::TypeID (*id)();
  VerifyFn verify = nullptr;
  VerifyFn verifyRegions = nullptr;
  FoldFn fold = nullptr;
  void (*attach)(mlir::detail::InterfaceMap &map,
                 const void *methods) = nullptr;
  const void *methods = nullptr;
};

/// The methods of an op's class that MLIR calls. One that it lacks is null.
struct Hooks {
  VerifyFn verify = nullptr, verifyRegions = nullptr;
  llvm::ParseResult (*parse)(mlir::OpAsmParser &, OperationState &) = nullptr;
  void (*print)(Operation *, mlir::OpAsmPrinter &) = nullptr;
  FoldOneFn foldOne = nullptr;
  FoldFn fold = nullptr;
  void (*canonicalize)(mlir::RewritePatternSet &, MLIRContext *) = nullptr;
};

/// What is compiled in the file that calls addOperations, and not with the op's
/// definitions: the code of templates that may need the classes of that file.
struct LateParts {
  /// They fill the gaps in OpInfo::traits.
  const Trait *const *traits = nullptr;
  Hooks hooks = {};
  /// Set if the op replaces what no table can hold.
  mlir::OperationName::Impl *(*makeOwnModel)(mlir::Dialect &) = nullptr;
};

} // namespace odsgen
