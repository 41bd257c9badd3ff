// Checks an op, or an adaptor, against its shape.
#pragma once

#include "fields.h"
#include "report.h"

namespace odsgen {

/// Evaluates a field's condition that names other members of the op.
using MemberCheck = llvm::function_ref<bool(unsigned field, Attribute attr)>;

inline bool holds(const Constraint &constraint, const void *subject,
                  Operation *op) {
  return !constraint.holds || constraint.holds(subject, op);
}

odsgen_RARE inline LogicalResult failField(Emitter emit, const Field &field,
                                           const void *subject, Operation *op) {
  return fail(emit, "% '%' failed to satisfy constraint: %",
              {field.property ? "property" : "attribute",
               field.name,
               {field.constraint, subject, op}});
}

LLVM_ATTRIBUTE_NOINLINE inline LogicalResult
verifyInherentAttrs(mlir::OperationName name, mlir::NamedAttrList &attrs,
                    Emitter emit, const Shape &shape) {
  for (const Field &field : shape.fields) {
    if (!field.attr || field.constraint.needs != Needs::Nothing)
      continue;
    Attribute attr = attrs.get(attrName(name, field.nameIndex));
    if (attr && !holds(field.constraint, attr.getAsOpaquePointer(), nullptr))
      return failField(emit, field, attr.getAsOpaquePointer(), nullptr);
  }
  return llvm::success();
}

/// The fields of an op, or with a null `op` those of an adaptor.
struct FieldVerifier {
  const Shape &shape;
  Operation *op;
  const void *storage;
  mlir::DictionaryAttr dict;
  Emitter emit;
  MemberCheck members;

  Attribute get(const Field &field) const {
    if (shape.layout.size)
      return load(field, storage);
    if (op)
      return lookUp(op, field.nameIndex);
    return dict ? dict.get(field.name) : Attribute();
  }

  bool accepts(unsigned index, const void *subject, Attribute attr) const {
    const Constraint &constraint = shape.fields[index].constraint;
    Needs needs = constraint.needs;
    if (!op && (needs == Needs::Op || needs == Needs::OpAndMembers))
      return true;
#ifndef ODSGEN_ADAPTOR_CHECKS_PROPERTIES
    if (!op && shape.fields[index].property)
      return true;
#endif
    return needs >= Needs::Members ? members(index, attr)
                                   : holds(constraint, subject, op);
  }

  odsgen_RARE LogicalResult verifySizesAttr(const Field &field) const {
    auto sizes = llvm::dyn_cast<mlir::DenseI32ArrayAttr>(get(field));
    size_t size = sizes ? sizes.size() : 0;
    if (size == field.count)
      return llvm::success();
    return fail(emit,
                "'%' attribute for specifying % segments must have % elements, "
                "but got %",
                {field.name, field.name[0] == 'o' ? "operand" : "result",
                 size_t(field.count), size});
  }

  LLVM_ATTRIBUTE_NOINLINE LogicalResult verify() const {
    if (shape.layout.lifetime) {
      for (unsigned i = 0; i < shape.fields.size(); ++i) {
        const Field &field = shape.fields[i];
        if (field.property && !accepts(i, field.in(storage), Attribute()))
          return failField(emit, field, field.in(storage), op);
      }
    }
    for (const Field &field : shape.fields)
      if (field.attr && field.flags & Required && !get(field))
        return fail(emit, "requires attribute '%'", {field.name});
    for (const Field &field : shape.fields)
      if (field.attr && field.count && failed(verifySizesAttr(field)))
        return llvm::failure();
    for (int argument : shape.arguments) {
      if (argument >= 0 || !shape.fields[~argument].attr)
        continue;
      const Field &field = shape.fields[~argument];
      Attribute attr = get(field);
      if (attr && !accepts(~argument, attr.getAsOpaquePointer(), attr))
        return failField(emit, field, attr.getAsOpaquePointer(), op);
    }
    return llvm::success();
  }
};

odsgen_RARE inline LogicalResult
verifyAdaptor(mlir::Location location, const OpInfo &info, const void *storage,
              mlir::DictionaryAttr dict, MemberCheck members = nullptr) {
  NamedErrors errors{location, info.name};
  return FieldVerifier{info.shape, nullptr, storage, dict, errors, members}
      .verify();
}

/// Checks the lengths that the traits of an op leave open.
inline LogicalResult verifyLength(Operation *op, const Shape &shape,
                                  const Group &group, const char *noun,
                                  size_t index, size_t length) {
  if (group.arity == Arity::Optional && length > 1)
    return fail(OpErrors{op},
                "% group starting at #% requires 0 or 1 element, but found %",
                {noun, index, length});
  if (group.arity == Arity::Nested)
    return mlir::OpTrait::impl::verifyValueSizeAttr(
        op, shape.fields[group.sizesField].name, group.name, length);
  return llvm::success();
}

LLVM_ATTRIBUTE_NOINLINE inline LogicalResult
verifyTypes(Operation *op, const Shape &shape, const GroupList &list) {
  bool isResult = &list == &shape.results;
  const char *noun = isResult ? "result" : "operand";
  unsigned total = isResult ? op->getNumResults() : op->getNumOperands();
  const int32_t *sizes = sizesOf(op, shape, list);
  // Messages number only the values that have a predicate.
  size_t index = 0;
  for (unsigned g = 0, next = 0; g < list.size; ++g) {
    const Group &group = list.groups[g];
    unsigned length = lengthOf(list, g, total, sizes), start = next;
    next += length;
    if (group.arity != Arity::Single &&
        failed(verifyLength(op, shape, group, noun, index, length)))
      return llvm::failure();
    if (!group.constraint.summary)
      continue;
    for (unsigned i = start; i < next; ++i, ++index) {
      Type type =
          isResult ? op->getResult(i).getType() : op->getOperand(i).getType();
      const void *subject = type.getAsOpaquePointer();
      if (!holds(group.constraint, subject, op))
        return fail(OpErrors{op}, "% #% must be %, but got %",
                    {noun, index, {group.constraint, subject, op}, type});
    }
  }
  return llvm::success();
}

LLVM_ATTRIBUTE_NOINLINE inline LogicalResult
verifySplit(Operation *op, const Shape &shape, const GroupList &list,
            size_t total, bool isLast) {
  if (list.lists < 2)
    return llvm::success();
  const char *noun = &list == &shape.results ? "result" : "operand";
  const int32_t *sizes = sizesOf(op, shape, list);
  if (isLast && !sizes && (total - list.singles()) % list.lists)
    return fail(OpErrors{op},
                "requires its % variadic % groups to have the same size, but "
                "has % %s for them",
                {size_t(list.lists), noun, total - list.singles(), noun});
  for (size_t g = 0, start = 0; sizes && g < list.size; start += sizes[g++])
    if (list.groups[g].arity == Arity::Single &&
        (sizes[g] < 1 || (isLast && sizes[g] > 1)))
      return fail(OpErrors{op},
                  "% group starting at #% requires 1 element, but found %",
                  {noun, start, size_t(sizes[g])});
  return llvm::success();
}

inline bool hasSplits(const Shape &shape) {
  return shape.operands.lists > 1 || shape.results.lists > 1;
}

/// Makes sure that the groups cover the values exactly. Users' tests expect
/// their own verifiers to speak first, so only a missing value, which would
/// make an accessor read out of bounds, is reported before the last step.
LLVM_ATTRIBUTE_NOINLINE inline LogicalResult
verifySplits(Operation *op, const Shape &shape, bool isLast) {
  return llvm::failure(failed(verifySplit(op, shape, shape.operands,
                                          op->getNumOperands(), isLast)) ||
                       failed(verifySplit(op, shape, shape.results,
                                          op->getNumResults(), isLast)));
}

/// The checks before the op's predicate traits.
LLVM_ATTRIBUTE_NOINLINE inline LogicalResult
verifyValues(Operation *op, const Shape &shape, MemberCheck members = nullptr) {
  OpErrors errors{op};
  if (!shape.fields.empty() &&
      failed(FieldVerifier{shape, op, properties(op), nullptr, errors, members}
                 .verify()))
    return llvm::failure();
  const GroupList &operands = shape.operands, &results = shape.results;
  return llvm::failure(
      (operands.size && failed(verifyTypes(op, shape, operands))) ||
      (results.size && failed(verifyTypes(op, shape, results))) ||
      (hasSplits(shape) && failed(verifySplits(op, shape, /*isLast=*/false))));
}

LLVM_ATTRIBUTE_NOINLINE inline LogicalResult
verifyTargets(Operation *op, const GroupList &list, bool isRegion) {
  unsigned total = isRegion ? op->getNumRegions() : op->getNumSuccessors();
#ifdef ODSGEN_SUCCESSOR_MESSAGE_QUOTE
  const char *ofSuccessor = "successor #% ('%') failed to verify constraint: %";
#else
  const char *ofSuccessor = "successor #% ('%)' failed to verify constraint: %";
#endif
  size_t index = 0;
  for (unsigned i = 0; i < total; ++i) {
    // Only the last group can be variadic.
    const Group &group = list.groups[std::min(i, list.size - 1u)];
    const void *subject =
        isRegion ? static_cast<void *>(&op->getRegion(i)) : op->getSuccessor(i);
    if (!holds(group.constraint, subject, op))
      return fail(OpErrors{op},
                  !isRegion ? ofSuccessor
                  : *group.name
                      ? "region #% ('%') failed to verify constraint: %"
                      : "region #% %failed to verify constraint: %",
                  {index, group.name, {group.constraint, subject, op}});
    index += group.constraint.summary != nullptr;
  }
  return llvm::success();
}

/// The checks after the op's predicate traits.
LLVM_ATTRIBUTE_NOINLINE inline LogicalResult verifyTargets(Operation *op,
                                                           const Shape &shape) {
  if (shape.regions.size && failed(verifyTargets(op, shape.regions, true)))
    return llvm::failure();
  return shape.successors.size ? verifyTargets(op, shape.successors, false)
                               : llvm::success();
}

LLVM_ATTRIBUTE_NOINLINE inline LogicalResult verifyShape(Operation *op,
                                                         const Shape &shape) {
  LogicalResult values = verifyValues(op, shape);
  return failed(values) || !(shape.regions.size | shape.successors.size)
             ? values
             : verifyTargets(op, shape);
}

odsgen_RARE inline LogicalResult failTrait(Operation *op, const char *summary) {
  return fail(OpErrors{op}, "failed to verify that %", {summary});
}

} // namespace odsgen
