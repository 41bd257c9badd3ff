// The probe dialect, and what the parts of the probe program share.
#pragma once

#include "mlir/Bytecode/BytecodeImplementation.h"
#include "mlir/Bytecode/BytecodeOpInterface.h"
#include "mlir/IR/Builders.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/DialectImplementation.h"
#include "mlir/IR/ImplicitLocOpBuilder.h"
#include "mlir/IR/OpDefinition.h"
#include "mlir/IR/OpImplementation.h"
#include "mlir/IR/PatternMatch.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "mlir/Interfaces/SideEffectInterfaces.h"
#include "mlir/Pass/Pass.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/TypeSwitch.h"

#include "Dialect.h.inc"
#include "Enums.h.inc"
#include "OpInterfaces.h.inc"
#include "TypeInterfaces.h.inc"
#define GET_ATTRDEF_CLASSES
#include "Attrs.h.inc"
#define GET_TYPEDEF_CLASSES
#include "Types.h.inc"
#define GET_OP_CLASSES
#include "Ops.h.inc"

namespace probe {

/// A step writes to llvm::outs() what it sees, as do diagnostics.
struct Step {
  const char *title;
  void (*run)(mlir::MLIRContext &);
};

/// The steps that need no input.
llvm::ArrayRef<Step> steps();

/// Whether the ops were registered before the dialect's initialize().
extern bool hadOps;

void addPatterns(mlir::RewritePatternSet &patterns);
std::unique_ptr<mlir::Pass> makePass();

/// Writes "yes" or "no" for each member of mlir-tblgen's classes.
void reportMembers(mlir::MLIRContext &);

} // namespace probe
