// The steps of an assembly format's parser. Like MLIR's own, each returns true
// on failure, so a parser is a chain of them joined with ||. What they read
// goes into a slot for each group of operands or results, or straight into the
// op's state. The last steps work out the missing types and resolve the
// operands.
#pragma once

#include "builder.h"
#include "mlir/IR/OpImplementation.h"
#include "verifier.h"

namespace odsgen {

using UnresolvedOperand = mlir::OpAsmParser::UnresolvedOperand;

/// What the text gave for one group. Custom directives see these very types.
struct Slot {
  llvm::SmallVector<UnresolvedOperand, 4> operands;
  llvm::SmallVector<Type, 1> types;
  llvm::SMLoc location;
  /// The one type is that of every operand.
  bool isUniform = false;
};

/// The directives that a format has in place of single variables.
inline constexpr unsigned AllOperands = 1, AllOperandTypes = 2,
                          AllResultTypes = 4, AllRegions = 8,
                          AllSuccessors = 16, InfersResults = 32;

struct Parser {
  mlir::OpAsmParser &in;
  OperationState &state;
  const OpInfo &info;
  /// One for each operand group, each result group, all operands and all
  /// results.
  Slot *slots;
  /// Where the op's name is, whatever location the text gives it.
  mlir::Location nameLocation = state.location;
  /// The variadic regions and successors. The others are in the state already.
  llvm::SmallVector<std::unique_ptr<mlir::Region>, 2> regions = {};
  llvm::SmallVector<mlir::Block *, 2> successors = {};
  /// Where an attribute goes whose field is not known yet.
  Attribute *held = nullptr;
  /// An optional last part that starts a line, for next_op.h.
  const char *lineStart = nullptr;

  const Field &field(unsigned index) const { return info.shape.fields[index]; }
  const Group &group(unsigned slot) const {
    const GroupList &operands = info.shape.operands;
    return slot < operands.size
               ? operands.groups[slot]
               : info.shape.results.groups[slot - operands.size];
  }
};

struct ParserErrors {
  mlir::OpAsmParser &in;
  llvm::SMLoc location;
  const char *opName = nullptr;
  odsgen_RARE mlir::InFlightDiagnostic operator()() const {
    return in.emitError(location, opName ? "'" + llvm::Twine(opName) + "' op "
                                         : llvm::Twine());
  }
};

odsgen_RARE inline bool failAt(Parser &p, llvm::SMLoc location,
                               const char *message,
                               std::initializer_list<Word> words) {
  return failed(fail(ParserErrors{p.in, location}, message, words));
}

inline bool isFailure(mlir::OptionalParseResult result) {
  return result.has_value() && failed(*result);
}

LLVM_ATTRIBUTE_NOINLINE inline bool keyword(Parser &p, StringRef text) {
  return failed(p.in.parseKeyword(text));
}

/// Notes that a clause of an oilist has been seen.
LLVM_ATTRIBUTE_NOINLINE inline bool enterClause(Parser &p, bool &seen,
                                                const char *text) {
  return std::exchange(seen, true) &&
         failAt(p, p.in.getNameLoc(),
                "`%` clause can appear at most once in the expansion of the "
                "oilist directive",
                {text});
}

/// Gives the slot, whose operands start here.
LLVM_ATTRIBUTE_NOINLINE inline Slot &begin(Parser &p, unsigned slot) {
  p.slots[slot].location = p.in.getCurrentLocation();
  return p.slots[slot];
}

LLVM_ATTRIBUTE_NOINLINE inline void
addOperand(Slot &slot, const UnresolvedOperand &operand) {
  slot.operands.push_back(operand);
}

inline Slot *slotAt(Parser &p, unsigned slot) { return &p.slots[slot]; }

inline bool foundOperands(Parser &p, unsigned slot) {
  return !p.slots[slot].operands.empty();
}

// These give a custom directive its arguments, and keep what it leaves in them.

inline auto &allOperands(Parser &p, unsigned slot, bool isRef) {
  return (isRef ? p.slots[slot] : begin(p, slot)).operands;
}

inline UnresolvedOperand &onlyOperand(Parser &p, unsigned slot, bool isRef) {
  auto &operands = allOperands(p, slot, isRef);
  if (operands.empty())
    operands.push_back({});
  return operands.front();
}

inline std::optional<UnresolvedOperand> firstOperand(Parser &p, unsigned slot,
                                                     bool isRef) {
  auto &operands = allOperands(p, slot, isRef);
  return operands.empty() ? std::nullopt : std::optional(operands.front());
}

inline void keepOperand(Parser &p, unsigned slot,
                        const std::optional<UnresolvedOperand> &operand) {
  if (operand)
    addOperand(p.slots[slot], *operand);
}

inline auto &allTypes(Parser &p, unsigned slot) { return p.slots[slot].types; }

inline Type &onlyType(Parser &p, unsigned slot) {
  if (allTypes(p, slot).empty())
    allTypes(p, slot).push_back(Type());
  return allTypes(p, slot).front();
}

inline Type firstType(Parser &p, unsigned slot) {
  return allTypes(p, slot).empty() ? Type() : allTypes(p, slot).front();
}

inline void keepType(Parser &p, unsigned slot, Type type) {
  if (type)
    onlyType(p, slot) = type;
}

LLVM_ATTRIBUTE_NOINLINE inline bool parseOperand(Parser &p, unsigned slot) {
  UnresolvedOperand &operand = onlyOperand(p, slot, /*isRef=*/true);
  bool hasFailed = failed(p.in.parseOperand(operand));
  p.slots[slot].location = operand.location;
  return hasFailed;
}

LLVM_ATTRIBUTE_NOINLINE inline bool parseOptionalOperand(Parser &p,
                                                         unsigned slot) {
  Slot &target = begin(p, slot);
  UnresolvedOperand operand;
  mlir::OptionalParseResult result = p.in.parseOptionalOperand(operand);
  if (result.has_value())
    addOperand(target, operand);
  return isFailure(result);
}

LLVM_ATTRIBUTE_NOINLINE inline bool parseOperands(Parser &p, unsigned slot) {
  return failed(p.in.parseOperandList(begin(p, slot).operands));
}

template <class T>
LLVM_ATTRIBUTE_NOINLINE bool parseType(Parser &p, unsigned slot) {
  T type;
  if (p.in.parseCustomTypeWithFallback(type))
    return true;
  onlyType(p, slot) = type;
  return false;
}

LLVM_ATTRIBUTE_NOINLINE inline bool parseAnyType(Parser &p, unsigned slot) {
  return failed(p.in.parseType(onlyType(p, slot)));
}

LLVM_ATTRIBUTE_NOINLINE inline bool parseOptionalType(Parser &p,
                                                      unsigned slot) {
  Type type;
  mlir::OptionalParseResult result = p.in.parseOptionalType(type);
  keepType(p, slot, type);
  return isFailure(result);
}

LLVM_ATTRIBUTE_NOINLINE inline bool parseTypes(Parser &p, unsigned slot) {
  return failed(p.in.parseTypeList(p.slots[slot].types));
}

/// There are no types for no values, though MLIR's parser asks for one.
LLVM_ATTRIBUTE_NOINLINE inline bool parseTypesIfAny(Parser &p, unsigned slot) {
  Slot &target = p.slots[slot];
  if (!target.operands.empty())
    return parseTypes(p, slot);
  return parseOptionalType(p, slot) ||
         (!target.types.empty() && !p.in.parseOptionalComma() &&
          parseTypes(p, slot));
}

LLVM_ATTRIBUTE_NOINLINE inline void appendTypes(llvm::SmallVectorImpl<Type> &to,
                                                ArrayRef<Type> types) {
  to.append(types.begin(), types.end());
}

template <class FunctionType = mlir::FunctionType>
LLVM_ATTRIBUTE_NOINLINE bool parseFunctionalType(Parser &p, unsigned inputs,
                                                 unsigned results) {
  FunctionType type;
  if (p.in.parseType(type))
    return true;
  appendTypes(p.slots[inputs].types, type.getInputs());
  appendTypes(p.slots[results].types, type.getResults());
  return false;
}

/// The ops in a region have more use for the spare room than its owner.
inline void *properties(Parser &p) {
  return p.info.shape.regions.size ? properties(p.state, p.info)
                                   : briefProperties(p.state, p.info);
}

LLVM_ATTRIBUTE_NOINLINE inline bool setAttr(Parser &p, unsigned field,
                                            Attribute attr) {
  if (p.held)
    *p.held = attr;
  else if (attr && p.info.shape.layout.size)
    store(p.field(field), properties(p), attr);
  else
    setAttr(p.state, p.info, p.field(field), attr);
  return false;
}

/// The attribute as parsed so far, or null.
LLVM_ATTRIBUTE_NOINLINE inline Attribute parsedAttr(Parser &p, unsigned index) {
  const Field &field = p.field(index);
  if (!p.info.shape.layout.size)
    return p.state.attributes.get(field.name);
  const void *storage = address(p.state.getRawProperties());
  return storage ? load(field, storage) : Attribute();
}

template <class T> T parsedAs(Parser &p, unsigned field, bool isRef) {
  return isRef ? llvm::dyn_cast_or_null<T>(parsedAttr(p, field)) : T();
}

inline bool setUnitAttr(Parser &p, unsigned field) {
  return setAttr(p, field, p.in.getBuilder().getUnitAttr());
}

template <class T>
LLVM_ATTRIBUTE_NOINLINE T &property(Parser &p, unsigned field) {
  return as<T>(p.field(field).in(properties(p)));
}

template <class T> bool setUnitProperty(Parser &p, unsigned field) {
  property<T>(p, field) = true;
  return false;
}

/// Builds the type that an attribute's text leaves out. It may be null.
using TypeFn = Type (*)(Builder &);

inline Type valueType(Parser &p, TypeFn make) {
  return make ? make(p.in.getBuilder()) : Type();
}

template <class T>
LLVM_ATTRIBUTE_NOINLINE bool parseAttr(Parser &p, unsigned field, TypeFn type) {
  T attr;
  if (p.in.parseCustomAttributeWithFallback(attr, valueType(p, type)))
    return true;
  if (sizeof(T) == sizeof(Attribute) || p.held || !p.info.shape.layout.size)
    return setAttr(p, field, attr);
  // It is an interface, which need not be looked up again.
  property<T>(p, field) = attr;
  return false;
}

template <class T>
LLVM_ATTRIBUTE_NOINLINE bool parseFullAttr(Parser &p, unsigned field,
                                           TypeFn type) {
  T attr;
  return p.in.parseAttribute(attr, valueType(p, type)) ||
         setAttr(p, field, attr);
}

/// MLIR's optional parser may ask for a name, which some classes lack.
template <class T, class = void> struct ParsedAs {
  using Class = Attribute;
};
template <class T> struct ParsedAs<T, decltype(void(T::name))> {
  using Class = T;
};
/// Only the base class has a parser that leaves all other text alone.
template <> struct ParsedAs<mlir::FlatSymbolRefAttr> {
  using Class = mlir::SymbolRefAttr;
};

template <class T>
LLVM_ATTRIBUTE_NOINLINE bool parseOptionalAttr(Parser &p, unsigned field,
                                               TypeFn type) {
  typename ParsedAs<T>::Class attr;
  return isFailure(p.in.parseOptionalAttribute(attr, valueType(p, type))) ||
         setAttr(p, field, attr);
}

/// MLIR's optional parser knows only the full form, which is not the one
/// printed.
template <class T>
LLVM_ATTRIBUTE_NOINLINE bool parseOptionalArray(Parser &p, unsigned field) {
  if (p.in.parseOptionalLSquare())
    return parseOptionalAttr<T>(p, field, nullptr);
  if (!p.in.parseOptionalRSquare())
    return setAttr(p, field, T::get(p.in.getContext(), {}));
  Attribute array = T::parseWithoutBraces(p.in, Type());
  return !array || p.in.parseRSquare() || setAttr(p, field, array);
}

LLVM_ATTRIBUTE_NOINLINE inline bool parseSymbolName(Parser &p, unsigned field,
                                                    bool isOptional) {
  mlir::StringAttr name;
  if (isOptional)
    (void)p.in.parseOptionalSymbolName(name);
  else if (p.in.parseSymbolName(name))
    return true;
  return setAttr(p, field, name);
}

inline bool readAttrDict(Parser &p, bool withKeyword) {
  mlir::NamedAttrList &attrs = p.state.attributes;
  return failed(withKeyword ? p.in.parseOptionalAttrDictWithKeyword(attrs)
                            : p.in.parseOptionalAttrDict(attrs));
}

LLVM_ATTRIBUTE_NOINLINE inline bool parseAttrDict(Parser &p, bool withKeyword) {
  llvm::SMLoc location = p.in.getCurrentLocation();
  mlir::NamedAttrList &attrs = p.state.attributes;
  if (readAttrDict(p, withKeyword))
    return true;
  return p.info.shape.layout.size && !attrs.empty() &&
         failed(verifyInherentAttrs(p.state.name, attrs,
                                    ParserErrors{p.in, location, p.info.name},
                                    p.info.shape));
}

/// Checks types before a user's expression derives others from them.
LLVM_ATTRIBUTE_NOINLINE inline bool checkTypes(Parser &p, unsigned slot) {
  const Group &group = p.group(slot);
  for (Type type : p.slots[slot].types)
    if (!holds(group.constraint, type.getAsOpaquePointer(), nullptr))
      return failAt(p, p.in.getNameLoc(), "'%' must be %, but got %",
                    {group.name, group.constraint.summary, type});
  return false;
}

/// Takes one type, or any range of them.
template <class Types> bool setTypes(Parser &p, unsigned slot, Types &&types) {
  if constexpr (std::is_convertible_v<Types, Type>) {
    Type type = types;
    onlyType(p, slot) = type;
    p.slots[slot].isUniform = true;
  } else {
    for (Type type : types)
      appendTypes(p.slots[slot].types, type);
  }
  return false;
}

LLVM_ATTRIBUTE_NOINLINE inline bool buildType(Parser &p, unsigned slot,
                                              TypeFn make) {
  return setTypes(p, slot, valueType(p, make));
}

LLVM_ATTRIBUTE_NOINLINE inline bool copyType(Parser &p, unsigned slot,
                                             unsigned source) {
  Type type = firstType(p, source);
  return type && setTypes(p, slot, type);
}

LLVM_ATTRIBUTE_NOINLINE inline bool copyTypes(Parser &p, unsigned slot,
                                              unsigned source) {
  appendTypes(p.slots[slot].types, p.slots[source].types);
  return false;
}

// A format ends with a step for each operand group. A shared loop over them
// would be slower, since a processor mispredicts its branches at each op.

LLVM_ATTRIBUTE_NOINLINE inline bool resolveList(Parser &p, unsigned index) {
  const Slot &slot = p.slots[index];
  size_t count = slot.operands.size();
  if (!slot.isUniform && count != slot.types.size())
    return failAt(
        p, slot.location.isValid() ? slot.location : p.in.getNameLoc(),
        "number of operands and types do not match: got % operands and "
        "% types",
        {count, size_t(slot.types.size())});
  for (size_t i = 0; i < count; ++i)
    if (p.in.resolveOperand(slot.operands[i],
                            slot.types[slot.isUniform ? 0 : i],
                            p.state.operands))
      return true;
  return false;
}

LLVM_ATTRIBUTE_NOINLINE inline bool resolveSingle(Parser &p, unsigned index) {
  const Slot &slot = p.slots[index];
  if (slot.operands.size() != 1 || slot.types.size() != 1)
    return resolveList(p, index);
  return failed(
      p.in.resolveOperand(slot.operands[0], slot.types[0], p.state.operands));
}

LLVM_ATTRIBUTE_NOINLINE inline bool resolveOptional(Parser &p, unsigned index) {
#ifdef ODSGEN_ABSENT_OPERAND_IGNORES_TYPE
  if (p.slots[index].operands.empty())
    return false;
#endif
  return resolveList(p, index);
}

/// For a format with `operands` or `type(operands)`.
LLVM_ATTRIBUTE_NOINLINE inline bool resolveAll(Parser &p, unsigned flags) {
  const GroupList &list = p.info.shape.operands;
  unsigned index = list.size + p.info.shape.results.size;
  Slot &all = p.slots[index];
  bool allSame = list.lists || list.size == 1;
  for (unsigned i = 0; i < list.size; ++i) {
    const Slot &slot = p.slots[i];
    if (!(flags & AllOperands)) {
      for (const UnresolvedOperand &operand : slot.operands)
        addOperand(all, operand);
    } else if (!(flags & AllOperandTypes)) {
      appendTypes(all.types, slot.types);
      // One type for all groups serves any number of operands.
      allSame &= slot.isUniform && slot.types.front() == all.types.front();
      all.isUniform = allSame;
    }
  }
  return list.size && resolveList(p, index);
}

LLVM_ATTRIBUTE_NOINLINE inline bool recordSizes(Parser &p, bool isResult) {
  const Shape &shape = p.info.shape;
  const GroupList &list = isResult ? shape.results : shape.operands;
  const Slot *slots = p.slots + (isResult ? shape.operands.size : 0);
  llvm::SmallVector<int32_t> sizes;
  for (unsigned i = 0; i < list.size; ++i) {
    const Group &group = list.groups[i];
    sizes.push_back(group.arity == Arity::Single ? 1
                    : isResult                   ? slots[i].types.size()
                                                 : slots[i].operands.size());
    if (group.arity == Arity::Nested && !slots[i].location.isValid())
      setSizes(p.state, p.info, group.sizesField,
               {}); // in a group that is absent
  }
  if (list.sizesField >= 0)
    setSizes(p.state, p.info, list.sizesField, sizes);
  return false;
}

/// Adds the regions and successors that steps fill in place.
LLVM_ATTRIBUTE_NOINLINE inline void
addSingles(OperationState &state, const Shape &shape, unsigned flags) {
  for (unsigned i = 0; !(flags & AllRegions) && i < shape.regions.singles();
       ++i)
    (void)state.addRegion();
  for (unsigned i = 0;
       !(flags & AllSuccessors) && i < shape.successors.singles(); ++i)
    state.successors.push_back(nullptr);
}

/// The user's inference may rely on what the verifier has not checked yet.
LLVM_ATTRIBUTE_NOINLINE inline LogicalResult inferResults(OperationState &state,
                                                          const OpInfo &info) {
  completeFields(state, info);
  const Shape &shape = info.shape;
  for (const Field &field : shape.fields)
    if (field.attr && field.flags & Required &&
        !(shape.layout.size ? load(field, properties(state, info))
                            : state.attributes.get(field.name)))
      return fail(NamedErrors{state.location, info.name},
                  "requires attribute '%'", {field.name});
  return addInferredTypes(state, info);
}

/// Parses an op, of which `steps` reads the text, works out the types and
/// resolves the operands.
LLVM_ATTRIBUTE_NOINLINE inline llvm::ParseResult
parseInto(Slot *slots, mlir::OpAsmParser &in, OperationState &state,
          const OpInfo &info, unsigned flags, bool (*steps)(Parser &)) {
  const Shape &shape = info.shape;
  Parser p{in, state, info, slots};
  if (shape.regions.size || shape.successors.size)
    addSingles(state, shape, flags);
  bool hasFailed = steps(p);
  // Even after a failure: MLIR drops the uses of what the state's regions
  // define.
  if (!p.regions.empty())
    state.addRegions(p.regions);
  if (hasFailed)
    return llvm::failure();

  for (mlir::Block *successor : p.successors)
    state.successors.push_back(successor);
  const Slot *results = p.slots + shape.operands.size;
  if (flags & AllResultTypes)
    appendTypes(state.types, results[shape.results.size + 1].types);
  for (unsigned i = 0; i < shape.results.size; ++i)
    for (Type type : results[i].types)
      state.types.push_back(type);
  return flags & InfersResults ? inferResults(state, info) : llvm::success();
}

template <unsigned slotCount>
LLVM_ATTRIBUTE_NOINLINE llvm::ParseResult
parse(mlir::OpAsmParser &in, OperationState &state, const OpInfo &info,
      unsigned flags, bool (*steps)(Parser &)) {
  Slot slots[slotCount];
  return parseInto(slots, in, state, info, flags, steps);
}

} // namespace odsgen
