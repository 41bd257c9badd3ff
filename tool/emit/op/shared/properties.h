// Converts, compares and hashes the Properties of an op.
#pragma once

#include "fields.h"
#include "report.h"

namespace odsgen {

/// Segment sizes also go by the names that they had as attributes.
inline StringRef legacyName(const Field &field) {
  return field.name[0] == 'o' ? "operand_segment_sizes"
                              : "result_segment_sizes";
}

odsgen_RARE inline LogicalResult convertField(const Field &field, void *storage,
                                              Attribute attr, Emitter emit) {
#ifdef ODSGEN_PROPERTY_ERROR_PREFIX
  auto prefixed = [&, plain = emit] {
    return plain() << "for `" << field.name << "`: ";
  };
  if (!field.attr)
    emit = prefixed;
#endif
  if (field.property)
    return field.property->fromAttr(field.in(storage), attr, emit);
  if (!field.attr)
    return mlir::convertFromAttribute(segments(field, storage), attr, emit);
  if (field.attr->store(field.in(storage), attr))
    return llvm::success();
  return fail(emit, "Invalid attribute `%` in property conversion: %",
              {field.name, attr});
}

odsgen_RARE inline mlir::DictionaryAttr expectDictionary(Attribute attr,
                                                         Emitter emit) {
  auto dict = llvm::dyn_cast_or_null<mlir::DictionaryAttr>(attr);
  if (!dict)
    (void)fail(emit, "expected DictionaryAttr to set properties");
  return dict;
}

LLVM_ATTRIBUTE_NOINLINE inline LogicalResult
setPropertiesFromAttr(void *storage, Attribute attr, Emitter emit,
                      const Shape &shape) {
  mlir::DictionaryAttr dict = expectDictionary(attr, emit);
  if (!dict)
    return llvm::failure();
  for (const Field &field : shape.fields) {
    Attribute entry = dict.get(field.name);
    if (!entry && field.count)
      entry = dict.get(legacyName(field));
    if (entry && failed(convertField(field, storage, entry, emit)))
      return llvm::failure();
    if (!entry && field.property && field.property->reset)
      field.property->reset(field.in(storage));
  }
  return llvm::success();
}

/// Reads the dictionary of `prop-dict`, which has just the fields that the rest
/// of the format leaves out.
odsgen_RARE inline LogicalResult
setPropertiesFromParsedAttr(void *storage, Attribute attr, Emitter emit,
                            const Shape &shape) {
  mlir::DictionaryAttr dict = expectDictionary(attr, emit);
  if (!dict)
    return llvm::failure();
  auto isExpected = [](const Field &field) {
    return field.count ? field.flags & InPropDict : !(field.flags & InFormat);
  };
  // Native properties report first, then attributes, then segment sizes.
  for (int pass = 0; pass < 3; ++pass) {
    size_t size = pass < 2 ? shape.arguments.size() : shape.fields.size();
    for (size_t i = 0; i < size; ++i) {
      int index = pass < 2 ? ~shape.arguments[i] : int(i);
      if (index < 0)
        continue;
      const Field &field = shape.fields[index];
      if (pass != (field.property ? 0
                   : field.count  ? 2
                                  : 1) ||
          !isExpected(field))
        continue;
      Attribute entry = dict.get(field.name);
      if (!entry && field.flags & Required)
        return fail(emit,
                    "expected key entry for % in DictionaryAttr to set "
                    "Properties.",
                    {field.name});
      if (entry && failed(convertField(field, storage, entry, emit)))
        return llvm::failure();
    }
  }
  for (mlir::NamedAttribute entry : dict) {
    bool isKnown = false;
    for (const Field &field : shape.fields)
      isKnown |= isExpected(field) && field.name == entry.getName().strref();
    if (!isKnown)
      return fail(emit, "unknown key '%' when parsing properties dictionary",
                  {entry.getName()});
  }
  return llvm::success();
}

LLVM_ATTRIBUTE_NOINLINE inline Attribute
fieldAsAttr(MLIRContext *ctx, const Field &field, const void *storage) {
  if (field.attr)
    return load(field, storage);
  if (field.property)
    return field.property->toAttr(field.in(storage), ctx);
  return mlir::DenseI32ArrayAttr::get(ctx, segments(field, storage));
}

LLVM_ATTRIBUTE_NOINLINE inline Attribute
getPropertiesAsAttr(MLIRContext *ctx, const void *storage, const Shape &shape) {
  mlir::NamedAttrList entries;
  for (const Field &field : shape.fields)
    if (Attribute attr = fieldAsAttr(ctx, field, storage))
      entries.append(field.name, attr);
  return entries.empty() ? Attribute() : entries.getDictionary(ctx);
}

LLVM_ATTRIBUTE_NOINLINE inline const Field *findInherent(const Shape &shape,
                                                         StringRef name) {
  for (const Field &field : shape.fields)
    if (!field.property &&
        (name == field.name || (!field.attr && name == legacyName(field))))
      return &field;
  return nullptr;
}

LLVM_ATTRIBUTE_NOINLINE inline std::optional<Attribute>
getInherentAttr(MLIRContext *ctx, const void *storage, StringRef name,
                const Shape &shape) {
  if (const Field *field = findInherent(shape, name))
    return fieldAsAttr(ctx, *field, storage);
  return std::nullopt;
}

LLVM_ATTRIBUTE_NOINLINE inline void setInherentAttr(void *storage,
                                                    StringRef name,
                                                    Attribute value,
                                                    const Shape &shape) {
  const Field *field = findInherent(shape, name);
  if (!field)
    return;
  if (field->attr) {
    if (!field->attr->store(field->in(storage), value))
      field->attr->store(field->in(storage), Attribute());
    return;
  }
  auto sizes = llvm::dyn_cast_or_null<mlir::DenseI32ArrayAttr>(value);
  if (sizes && sizes.size() == field->count)
    std::memcpy(field->in(storage), sizes.asArrayRef().data(),
                field->count * sizeof(int32_t));
}

LLVM_ATTRIBUTE_NOINLINE inline void
populateInherentAttrs(MLIRContext *ctx, const void *storage,
                      mlir::NamedAttrList &attrs, const Shape &shape) {
  for (const Field &field : shape.fields)
    if (!field.property)
      if (Attribute attr = fieldAsAttr(ctx, field, storage))
        attrs.append(field.name, attr);
}

using InherentVisitor = llvm::function_ref<void(StringRef, Attribute &)>;

/// Visits what populateInherentAttrs lists, and stores what the visitor
/// assigns.
LLVM_ATTRIBUTE_NOINLINE inline void walkInherentAttrs(MLIRContext *ctx,
                                                      void *storage,
                                                      InherentVisitor visit,
                                                      const Shape &shape) {
  for (const Field &field : shape.fields) {
    Attribute before =
        field.property ? Attribute() : fieldAsAttr(ctx, field, storage);
    if (Attribute attr = before) {
      visit(field.name, attr);
      if (attr != before)
        setInherentAttr(storage, field.name, attr, shape);
    }
  }
}

LLVM_ATTRIBUTE_NOINLINE inline void
populateDefaultProperties(mlir::OperationName name, void *storage,
                          const Shape &shape) {
  for (const Field &field : shape.fields)
    if (field.flags & Defaulted && !load(field, storage))
      store(field, storage, makeDefault(name, field));
}

odsgen_RARE inline void populateDefaultAttrs(mlir::OperationName name,
                                             mlir::NamedAttrList &attrs,
                                             const Shape &shape) {
  for (const Field &field : shape.fields)
    if (field.flags & Defaulted && !attrs.get(attrName(name, field.nameIndex)))
      attrs.append(attrName(name, field.nameIndex), makeDefault(name, field));
}

LLVM_ATTRIBUTE_NOINLINE inline llvm::hash_code
computePropertiesHash(const void *storage, const Shape &shape) {
  uint64_t hash = 0;
  auto mix = [&](uint64_t value) {
    hash = (hash ^ value) * 0x9e3779b97f4a7c15u;
    hash ^= hash >> 32;
  };
  for (const Field &field : shape.fields) {
    if (field.property)
      mix(field.property->hash(field.in(storage)));
    else if (field.attr)
      mix(uintptr_t(load(field, storage).getAsOpaquePointer()));
    else
      for (int32_t size : segments(field, storage))
        mix(size);
  }
  return size_t(hash);
}

inline bool equalProperties(const void *left, const void *right,
                            const Shape &shape) {
  if (shape.layout.lifetime)
    return shape.layout.lifetime->equal(left, right);
  for (const Field &field : shape.fields)
    if (field.attr ? load(field, left) != load(field, right)
                   : std::memcmp(field.in(left), field.in(right),
                                 field.count * sizeof(int32_t)) != 0)
      return false;
  return true;
}

} // namespace odsgen
