"""The sets of MLIR's headers that are precompiled once, for every target that depends on them."""

# A header of g++'s is five times the size of clang's and cannot continue another, so g++ has only this one.
CORE_HEADERS_FOR_GCC = [["mlir/IR/OpImplementation.h", "mlir/IR/Builders.h"]]

# Each set belongs to the library that has its first header, and continues the largest earlier one that it includes.
CORE_HEADERS = [
    ["llvm/Support/raw_ostream.h", "llvm/ADT/SmallVector.h", "llvm/ADT/STLExtras.h"],
    ["mlir/IR/BuiltinTypes.h"],
    ["mlir/IR/OpDefinition.h"],
] + CORE_HEADERS_FOR_GCC + [
    ["mlir/IR/PatternMatch.h"],
    ["mlir/Transforms/DialectConversion.h"],
]

# Marks a library of an installed MLIR whose header may declare ops.
OPS_TAG = "rules_ods_declares_ops"
