// What the inline accessors of ops and adaptors have in common. Declarations
// carry this part, so it stays small. A template parameter with a default, here
// and in adaptors.h, puts off compiling a body until an op needs it.
#pragma once

#include "internals.h"

namespace odsgen {

/// The start and the length of a group among all operands or results.
using Span = std::pair<unsigned, unsigned>;

// A compiler reads an alias faster than the template that it stands for.
using Emitter = llvm::function_ref<mlir::InFlightDiagnostic()>;
using AttrNames = llvm::ArrayRef<llvm::StringRef>;
using NamedAttrs = llvm::ArrayRef<mlir::NamedAttribute>;
using Constants = llvm::ArrayRef<mlir::Attribute>;
using OptionalAttr = std::optional<mlir::Attribute>;

/// Gives the operation of an op, from `this` of its class, which OpState
/// starts. To convert `this` to a base, compilers would search all the traits.
inline mlir::Operation *operationOf(const void *op) {
  return *static_cast<mlir::Operation *const *>(op);
}

inline void *propertiesOf(const void *op) {
  return properties(operationOf(op));
}

inline Span spanOfSingle(unsigned group) { return {group, 1}; }

/// Finds a group where only the group `list` has a variable length.
template <class Pair = Span>
Pair spanAroundList(unsigned group, unsigned total, unsigned list,
                    unsigned groups) {
  unsigned length = total - (groups - 1);
  return {group <= list ? group : group + length - 1,
          group == list ? length : 1};
}

/// Finds a group where those with a '*' in `pattern` have the same length.
template <class Pair = Span>
Pair spanOfSameSize(unsigned group, unsigned total, const char *pattern) {
  unsigned lists = 0, listsBefore = 0, groups = 0;
  for (; pattern[groups]; ++groups) {
    lists += pattern[groups] == '*';
    listsBefore += pattern[groups] == '*' && groups < group;
  }
  unsigned length = (total - (groups - lists)) / lists;
  return {group + (length - 1) * listsBefore,
          pattern[group] == '*' ? length : 1};
}

template <class Pair = Span>
Pair spanOfSegment(unsigned group, const int32_t *sizes) {
  unsigned start = 0;
  for (unsigned i = 0; i < group; ++i)
    start += sizes[i];
  return {start, unsigned(sizes[group])};
}

template <class Array = mlir::DenseI32ArrayAttr>
Span spanOfSegment(unsigned group, mlir::Attribute sizes) {
  return spanOfSegment(group, llvm::cast<Array>(sizes).asArrayRef().data());
}

template <class Range = mlir::OperandRange>
Range operands(mlir::Operation *op, const Span &span) {
  return {op->getOpOperands().data() + span.first, ptrdiff_t(span.second)};
}

template <class Op> mlir::ResultRange results(Op *op, const Span &span) {
  auto first = op->result_begin() + span.first;
  return {first, first + span.second};
}

inline mlir::OperandRange operandsOfSingle(const void *op, unsigned group) {
  return operands(operationOf(op), {group, 1});
}

inline mlir::ResultRange resultsOfSingle(const void *op, unsigned group) {
  return results(operationOf(op), {group, 1});
}

/// Passes read operands that they have just erased, so the index is unchecked.
template <class Type>
mlir::TypedValue<Type> operand(const void *op, unsigned index) {
  return llvm::cast<mlir::TypedValue<Type>>(
      operationOf(op)->getOpOperands().data()[index].get());
}

template <class Type>
mlir::TypedValue<Type> result(const void *op, unsigned index) {
  return llvm::cast<mlir::TypedValue<Type>>(
      mlir::Value(operationOf(op)->getResult(index)));
}

template <class Type>
mlir::TypedValue<Type> operandOrNull(const void *op, Span span) {
  return span.second ? operand<Type>(op, span.first) : mlir::TypedValue<Type>();
}

template <class Type>
mlir::TypedValue<Type> resultOrNull(const void *op, Span span) {
  return span.second ? result<Type>(op, span.first) : mlir::TypedValue<Type>();
}

template <class Op>
mlir::SuccessorRange successorsFrom(Op *op, unsigned first) {
  return op->getSuccessors().drop_front(first);
}

inline mlir::StringAttr attrName(mlir::OperationName name, unsigned index) {
  assert(name.isRegistered() && "the op's dialect is not loaded");
  return name.getAttributeNames()[index];
}

inline mlir::StringAttr attrName(mlir::Operation *op, unsigned index) {
  return attrName(op->getName(), index);
}

/// Clears an attribute in Properties, and gives what it was.
inline mlir::Attribute takeAttr(mlir::Attribute &field, size_t size) {
  mlir::Attribute attr = field;
  std::memset(static_cast<void *>(&field), 0, size);
  return attr;
}

/// Looks up an attribute of an op without properties.
template <class Dictionary>
mlir::Attribute lookUp(Dictionary attrs, mlir::StringAttr name) {
  auto entries = attrs.getValue();
  return mlir::impl::getAttrFromSortedRange(entries.begin(), entries.end(),
                                            name);
}

template <class Op> mlir::Attribute lookUp(Op *op, unsigned nameIndex) {
  return lookUp(op->getRawDictionaryAttrs(), attrName(op, nameIndex));
}

} // namespace odsgen
