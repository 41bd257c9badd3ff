// Segment sizes in bytecode.
#pragma once

#include "bytecode.h"

namespace odsgen {

/// Handles the sizes that come before or at a field.
struct WithSegments {
  /// Before version 6, the sizes are an attribute among the others.
  bool isLegacy;

  template <class Stream>
  explicit WithSegments(Stream &stream)
      : isLegacy(stream.getBytecodeVersion() < 6) {}

  LogicalResult read(BytecodeReader &reader, const Shape &shape,
                     const Field &field, void *storage) const {
    if (isLegacy)
      return readLegacy(reader, shape, &field - shape.fields.data(), storage);
    return field.isSegments() ? reader.readSparseArray(segments(field, storage))
                              : llvm::success();
  }

  void write(BytecodeWriter &writer, const Shape &shape, const Field &field,
             Operation *op) const {
    if (isLegacy)
      writeLegacy(writer, shape, &field - shape.fields.data(), op);
    else if (field.isSegments())
      writer.writeSparseArray(
          ArrayRef<int32_t>(segments(field, properties(op))));
  }

  odsgen_RARE static LogicalResult readLegacy(BytecodeReader &reader,
                                              const Shape &shape, int index,
                                              void *storage) {
    for (const GroupList *list : {&shape.operands, &shape.results}) {
      if (list->legacyField != index)
        continue;
      auto sizes = segments(shape.fields[list->sizesField], storage);
      mlir::DenseI32ArrayAttr attr;
      if (failed(readAttr(reader, attrClass<mlir::DenseI32ArrayAttr>, &attr,
                          true)))
        return llvm::failure();
      if (size_t(attr.size()) > sizes.size())
        return fail(ReaderErrors{reader},
                    "size mismatch for operand/result_segment_size");
      llvm::copy(attr.asArrayRef(), sizes.begin());
    }
    return llvm::success();
  }

  odsgen_RARE static void writeLegacy(BytecodeWriter &writer,
                                      const Shape &shape, int index,
                                      Operation *op) {
    for (const GroupList *list : {&shape.operands, &shape.results})
      if (list->legacyField == index)
        writer.writeAttribute(fieldAsAttr(
            op->getContext(), shape.fields[list->sizesField], properties(op)));
  }
};

} // namespace odsgen
