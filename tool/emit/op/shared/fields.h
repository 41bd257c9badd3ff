// Reads and writes the fields and groups of an op, or of an op in the making.
#pragma once

// An output has this or state_typed.h, which define the same functions.
#include "registered.h"
#include "state_erased.h" // the includer has it

namespace odsgen {

/// The constructors of MLIR's ranges are not inline, but that of their base is.
template <class Range, class List> Range rangeOf(const List &list) {
  return Range(list.data(), ptrdiff_t(list.size()));
}

/// Nor is their operator[].
inline mlir::Value valueAt(const mlir::ValueRange &range, size_t index) {
  if (auto *values = llvm::dyn_cast<const mlir::Value *>(range.getBase()))
    return values[index];
  if (auto *uses = llvm::dyn_cast<mlir::OpOperand *>(range.getBase()))
    return uses[index].get();
  return range[index];
}

/// Gives the properties of a state, which it adds on first use.
inline void *properties(OperationState &state, const OpInfo &info) {
  void *storage = address(state.getRawProperties());
  return storage ? storage : addProperties(state, info);
}

/// The same, for a state that ends before the text or the bytecode does.
inline void *briefProperties(OperationState &state, const OpInfo &info) {
  void *storage = address(state.getRawProperties());
  return storage ? storage : addBriefProperties(state, info);
}

inline Attribute load(const Field &field, const void *storage) {
  return as<Attribute>(field.in(storage));
}

/// Stores an attribute even if its class is wrong, for the verifier to report.
/// Only an interface, which is larger, needs the cast.
inline void store(const Field &field, void *storage, Attribute attr) {
  if (field.attr->size == sizeof(Attribute) ||
      !field.attr->store(field.in(storage), attr))
    as<Attribute>(field.in(storage)) = attr;
}

inline Attribute attrOf(Operation *op, const Shape &shape, const Field &field) {
  return shape.layout.size ? load(field, properties(op))
                           : lookUp(op, field.nameIndex);
}

LLVM_ATTRIBUTE_NOINLINE inline void setAttr(OperationState &state,
                                            const OpInfo &info,
                                            const Field &field,
                                            Attribute attr) {
  if (!attr)
    return;
  if (info.shape.layout.size)
    store(field, properties(state, info), attr);
  else
    state.addAttribute(attrName(state.name, field.nameIndex), attr);
}

/// Sets the segment sizes, or the sizes within a nested group.
LLVM_ATTRIBUTE_NOINLINE inline void setSizes(OperationState &state,
                                             const OpInfo &info,
                                             unsigned fieldIndex,
                                             ArrayRef<int32_t> sizes) {
  const Field &field = info.shape.fields[fieldIndex];
  if (field.attr)
    setAttr(state, info, field,
            mlir::DenseI32ArrayAttr::get(state.getContext(), sizes));
  else
    std::memcpy(field.in(properties(state, info)), sizes.data(),
                sizes.size() * sizeof(int32_t));
}

inline Attribute makeDefault(mlir::OperationName name, const Field &field) {
  Builder builder(name.getContext());
  return field.makeDefault(builder);
}

template <class T>
LLVM_ATTRIBUTE_NOINLINE T defaultOf(MLIRContext *ctx,
                                    Attribute (*make)(Builder &)) {
  Builder builder(ctx);
  return llvm::cast_or_null<T>(make(builder));
}

/// Sets an attribute from a plain value, or removes it if `value` is null.
LLVM_ATTRIBUTE_NOINLINE inline void setValue(Operation *op, const void *value,
                                             WrapFn wrap, const Shape &shape,
                                             unsigned fieldIndex) {
  const Field &field = shape.fields[fieldIndex];
  Builder builder(op->getContext());
  Attribute attr = value ? wrap(builder, value) : Attribute();
  if (shape.layout.size)
    store(field, properties(op), attr);
  else if (attr)
    op->setAttr(attrName(op, field.nameIndex), attr);
  else
    op->removeAttr(attrName(op, field.nameIndex));
}

inline llvm::MutableArrayRef<int32_t> segments(const Field &field,
                                               const void *storage) {
  return {static_cast<int32_t *>(field.in(storage)), field.count};
}

/// Gives the size of each group, or null if the sizes follow from the total.
inline const int32_t *sizesOf(Operation *op, const Shape &shape,
                              const GroupList &list) {
  if (list.sizesField < 0)
    return nullptr;
  const Field &field = shape.fields[list.sizesField];
  if (!field.attr)
    return segments(field, properties(op)).data();
  return llvm::cast<mlir::DenseI32ArrayAttr>(attrOf(op, shape, field))
      .asArrayRef()
      .data();
}

inline unsigned lengthOf(const GroupList &list, unsigned group, unsigned total,
                         const int32_t *sizes) {
  if (sizes)
    return sizes[group];
  if (list.groups[group].arity == Arity::Single)
    return 1;
  return (total - list.singles()) / list.lists;
}

LLVM_ATTRIBUTE_NOINLINE inline Span spanOf(const GroupList &list,
                                           unsigned group, unsigned total,
                                           const int32_t *sizes) {
  if (list.size == 1 && !sizes)
    return {0, total};
  unsigned start = 0;
  for (unsigned i = 0; i < group; ++i)
    start += lengthOf(list, i, total, sizes);
  return {start, lengthOf(list, group, total, sizes)};
}

LLVM_ATTRIBUTE_NOINLINE inline Span
operandSpan(Operation *op, const Shape &shape, unsigned group) {
  if (!shape.operands.lists)
    return {group, 1};
  return spanOf(shape.operands, group, op->getNumOperands(),
                sizesOf(op, shape, shape.operands));
}

LLVM_ATTRIBUTE_NOINLINE inline Span
resultSpan(Operation *op, const Shape &shape, unsigned group) {
  if (!shape.results.lists)
    return {group, 1};
  return spanOf(shape.results, group, op->getNumResults(),
                sizesOf(op, shape, shape.results));
}

/// Gives the first result of each group the group's name.
template <class SetName>
LLVM_ATTRIBUTE_NOINLINE void nameResults(Operation *op, SetName setName,
                                         const Shape &shape) {
  for (unsigned group = 0; group < shape.results.size; ++group)
    if (Span span = resultSpan(op, shape, group); span.second)
      setName(op->getResult(span.first), shape.results.groups[group].name);
}

} // namespace odsgen
