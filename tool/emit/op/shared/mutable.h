// Operand groups that can grow and shrink.
#pragma once

#include "fields.h"

namespace odsgen {

inline mlir::NamedAttribute sizesEntry(Operation *op, const Shape &shape,
                                       const Field &field) {
  Attribute sizes =
      field.attr ? attrOf(op, shape, field)
                 : mlir::DenseI32ArrayAttr::get(
                       op->getContext(), segments(field, properties(op)));
  return {attrName(op, field.nameIndex), sizes};
}

LLVM_ATTRIBUTE_NOINLINE inline mlir::MutableOperandRange
mutableOperands(Operation *op, const Shape &shape, unsigned group) {
  Span span = operandSpan(op, shape, group);
  if (shape.operands.sizesField < 0)
    return {op, span.first, span.second};
  mlir::MutableOperandRange::OperandSegment segment(
      group, sizesEntry(op, shape, shape.fields[shape.operands.sizesField]));
  return {op, span.first, span.second, segment};
}

LLVM_ATTRIBUTE_NOINLINE inline mlir::MutableOperandRangeRange
mutableNestedOperands(Operation *op, const Shape &shape, unsigned group) {
  const Field &sizes = shape.fields[shape.operands.groups[group].sizesField];
  return mutableOperands(op, shape, group).split(sizesEntry(op, shape, sizes));
}

} // namespace odsgen
