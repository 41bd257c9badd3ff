// Segment sizes in bytecode.
#pragma once

#include "bytecode.h"

namespace odsgen {

/// Handles the sizes that come before or at the field `index`.
struct WithSegments {
  /// Before this version, the sizes are an attribute among the others.
  static constexpr int64_t sparseVersion = 6;

  static bool concerns(const Shape &shape, int index) {
    return shape.fields[index].count || shape.operands.legacyField == index ||
           shape.results.legacyField == index;
  }

  static LogicalResult read(BytecodeReader &reader, const Shape &shape,
                            int index, void *storage) {
    const Field &field = shape.fields[index];
    if (!concerns(shape, index))
      return llvm::success();
    if (int64_t(reader.getBytecodeVersion()) >= sparseVersion) {
      return field.isSegments()
                 ? reader.readSparseArray(segments(field, storage))
                 : llvm::success();
    }
    for (const GroupList *list : {&shape.operands, &shape.results})
      if (list->legacyField == index &&
          failed(readLegacy(reader,
                            segments(shape.fields[list->sizesField], storage))))
        return llvm::failure();
    return llvm::success();
  }

  static void write(BytecodeWriter &writer, const Shape &shape, int index,
                    Operation *op) {
    if (!concerns(shape, index))
      return;
    if (writer.getBytecodeVersion() >= sparseVersion) {
      if (const Field &field = shape.fields[index]; field.isSegments())
        writer.writeSparseArray(
            ArrayRef<int32_t>(segments(field, properties(op))));
      return;
    }
    for (const GroupList *list : {&shape.operands, &shape.results})
      if (list->legacyField == index)
        writer.writeAttribute(fieldAsAttr(
            op->getContext(), shape.fields[list->sizesField], properties(op)));
  }

  LLVM_ATTRIBUTE_NOINLINE static LogicalResult
  readLegacy(BytecodeReader &reader, llvm::MutableArrayRef<int32_t> sizes) {
    mlir::DenseI32ArrayAttr attr;
    if (failed(
            readAttr(reader, attrClass<mlir::DenseI32ArrayAttr>, &attr, true)))
      return llvm::failure();
    if (size_t(attr.size()) > sizes.size())
      return fail(ReaderErrors{reader},
                  "size mismatch for operand/result_segment_size");
    llvm::copy(attr.asArrayRef(), sizes.begin());
    return llvm::success();
  }
};

} // namespace odsgen
