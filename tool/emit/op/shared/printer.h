// The steps of an assembly format's printer, and the tests by which it decides
// on an optional part.
#pragma once

#include "fields.h"
#include "mlir/IR/OpImplementation.h"

namespace odsgen {

/// Whether two lists of words, with one space between two, have one in common.
LLVM_ATTRIBUTE_NOINLINE inline bool shareWord(StringRef some,
                                              StringRef others) {
  for (StringRef word; !some.empty();) {
    std::tie(word, some) = some.split(' ');
    for (std::pair<StringRef, StringRef> rest{"", others};
         !rest.second.empty();)
      if ((rest = rest.second.split(' ')).first == word)
        return true;
  }
  return false;
}

/// Groups are numbered as the slots of a Parser are.
LLVM_ATTRIBUTE_NOINLINE inline mlir::ValueRange values(Printer &p,
                                                       unsigned slot) {
  unsigned operandGroups = p.shape.operands.size;
  unsigned groups = operandGroups + p.shape.results.size;
  if (slot < operandGroups) {
    Span span = p.shape.operands.lists ? operandSpan(p.op, p.shape, slot)
                                       : Span(slot, 1);
    return {p.op->getOpOperands().data() + span.first, ptrdiff_t(span.second)};
  }
  if (slot < groups)
    return results(p.op, resultSpan(p.op, p.shape, slot - operandGroups));
  if (slot == groups)
    return p.op->getOperands();
  return p.op->getResults();
}

/// An attribute that was removed after the op was made prints as its default.
LLVM_ATTRIBUTE_NOINLINE inline Attribute attr(Printer &p, unsigned index) {
  const Field &field = p.shape.fields[index];
  Attribute value = attrOf(p.op, p.shape, field);
  if (value || !(field.flags & Defaulted))
    return value;
  return makeDefault(p.op->getName(), field);
}

inline bool isDefault(Printer &p, const Field &field, Attribute attr) {
  return field.makeDefault && attr == makeDefault(p.op->getName(), field);
}

/// Whether the attribute or property is there, and differs from its default.
LLVM_ATTRIBUTE_NOINLINE inline bool hasField(Printer &p, unsigned index) {
  const Field &field = p.shape.fields[index];
  if (field.property)
    return !field.property->isDefault(p.op);
  Attribute value = attr(p, index);
  return value && !isDefault(p, field, value);
}

inline bool hasValues(Printer &p, unsigned slot) {
  return !values(p, slot).empty();
}

inline void printNewline(Printer &p) { p.out.printNewline(); }

LLVM_ATTRIBUTE_NOINLINE inline void print(Printer &p, StringRef text) {
  p.out.getStream() << text;
}

LLVM_ATTRIBUTE_NOINLINE inline void
printValues(Printer &p, mlir::ValueRange list, bool asTypes) {
  for (size_t i = 0; i < list.size(); ++i) {
    if (i)
      print(p, ", ");
    if (mlir::Value value = valueAt(list, i); asTypes)
      p.out.printType(value.getType());
    else
      p.out.printOperand(value);
  }
}

/// For a single operand with no list before it.
LLVM_ATTRIBUTE_NOINLINE inline void printOperand(Printer &p, unsigned index) {
  p.out.printOperand(p.op->getOperand(index));
}

LLVM_ATTRIBUTE_NOINLINE inline void printOperands(Printer &p, unsigned slot) {
  printValues(p, values(p, slot), false);
}

LLVM_ATTRIBUTE_NOINLINE inline void printTypes(Printer &p, unsigned slot) {
  printValues(p, values(p, slot), true);
}

template <class T>
LLVM_ATTRIBUTE_NOINLINE void printType(Printer &p, unsigned slot) {
  Type type = valueAt(values(p, slot), 0).getType();
  if (auto expected = llvm::dyn_cast<T>(type))
    p.out.printStrippedAttrOrType(expected);
  else
    p.out.printType(type);
}

LLVM_ATTRIBUTE_NOINLINE inline void
printFunctionalType(Printer &p, unsigned inputs, unsigned outputs) {
  mlir::ValueRange after = values(p, outputs);
  bool isBare = after.size() == 1 &&
                !llvm::isa<mlir::FunctionType>(after.front().getType());
  print(p, "(");
  printTypes(p, inputs);
  print(p, isBare ? ") -> " : ") -> (");
  printValues(p, after, true);
  if (!isBare)
    print(p, ")");
}

// An attribute that is absent prints as nothing, which is what its parser
// takes.

template <class T>
LLVM_ATTRIBUTE_NOINLINE void printAttr(Printer &p, unsigned field) {
  if (Attribute value = attr(p, field))
    p.out.printStrippedAttrOrType(llvm::cast<T>(value));
}

LLVM_ATTRIBUTE_NOINLINE inline void printFullAttr(Printer &p, unsigned field) {
  if (Attribute value = attr(p, field))
    p.out.printAttribute(value);
}

LLVM_ATTRIBUTE_NOINLINE inline void printAttrWithoutType(Printer &p,
                                                         unsigned field) {
  if (Attribute value = attr(p, field))
    p.out.printAttributeWithoutType(value);
}

LLVM_ATTRIBUTE_NOINLINE inline void printSymbolName(Printer &p,
                                                    unsigned field) {
  if (Attribute value = attr(p, field))
    p.out.printSymbolName(llvm::cast<mlir::StringAttr>(value).getValue());
}

using Names = llvm::SmallVector<StringRef, 16>;

/// Lists the fields that a dictionary leaves out, and reports whether the
/// attribute dictionary would show any of the others.
LLVM_ATTRIBUTE_NOINLINE inline bool listElided(Printer &p, Names &elided,
                                               unsigned hiddenFlags) {
  bool showsField = false;
  for (const Field &field : p.shape.fields) {
    bool isHidden = field.flags & hiddenFlags;
    Attribute value =
        field.attr && !isHidden ? attrOf(p.op, p.shape, field) : Attribute();
    if (isHidden || (value && isDefault(p, field, value)))
      elided.push_back(field.name);
    else
      showsField |= value || field.isSegments();
  }
  return showsField;
}

/// Gives the attributes of attr-dict, of which it leaves out the elided.
LLVM_ATTRIBUTE_NOINLINE inline ArrayRef<mlir::NamedAttribute>
listAttrDict(Printer &p, Names &elided, bool hasPropDict) {
  // getAttrs() makes a new dictionary, so it is the last resort.
  bool showsField = listElided(p, elided, InFormat | Computed) && !hasPropDict;
  ArrayRef<mlir::NamedAttribute> attrs =
      showsField ? p.op->getAttrs() : p.op->getRawDictionaryAttrs().getValue();
  if (attrs.empty())
    return attrs;
  // A discardable attribute may have the name of a native property.
  for (const Field &field : p.shape.fields)
    for (StringRef &name : elided)
      if (field.property && name.data() == field.name.data())
        name = StringRef();
  return attrs;
}

LLVM_ATTRIBUTE_NOINLINE inline bool
showsAny(ArrayRef<mlir::NamedAttribute> attrs, const Names &elided) {
  for (mlir::NamedAttribute entry : attrs) {
    bool isElided = false;
    for (StringRef name : elided)
      isElided |= name == entry.getName().strref();
    if (!isElided)
      return true;
  }
  return false;
}

LLVM_ATTRIBUTE_NOINLINE inline bool hasAttrDict(Printer &p, bool hasPropDict) {
  Names elided;
  return showsAny(listAttrDict(p, elided, hasPropDict), elided);
}

LLVM_ATTRIBUTE_NOINLINE inline Names elidedProperties(Printer &p) {
  Names elided;
  listElided(p, elided, InFormat);
  for (const Field &field : p.shape.fields)
    if (field.property && field.property->isDefault &&
        field.property->isDefault(p.op))
      elided.push_back(field.name);
  return elided;
}

inline bool hasPropDict(Printer &p) {
  auto all = llvm::cast_or_null<mlir::DictionaryAttr>(
      p.op->getPropertiesAsAttribute());
  return all && showsAny(all.getValue(), elidedProperties(p));
}

LLVM_ATTRIBUTE_NOINLINE inline void printAttrDict(Printer &p, bool withKeyword,
                                                  bool hasPropDict) {
  bool mayShow = !p.op->getRawDictionaryAttrs().empty();
  for (const Field &field : p.shape.fields)
    mayShow =
        mayShow || (!(field.flags & (InFormat | Computed)) && !field.property &&
                    (!field.attr || attrOf(p.op, p.shape, field)));
  if (!mayShow)
    return;
  Names elided;
  ArrayRef<mlir::NamedAttribute> attrs = listAttrDict(p, elided, hasPropDict);
  if (attrs.empty())
    return;
  if (withKeyword)
    p.out.printOptionalAttrDictWithKeyword(attrs, elided);
  else
    p.out.printOptionalAttrDict(attrs, elided);
}

} // namespace odsgen
