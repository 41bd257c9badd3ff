// The default builders. A wrapper passes the addresses of its parameters, and a
// plan that says what they are.
#pragma once

#include "plan.h"
#include "properties.h"

namespace odsgen {

[[noreturn]] odsgen_RARE inline void failToBuild(const OpInfo &info,
                                                 const char *reason) {
  llvm::report_fatal_error("cannot build '" + llvm::Twine(info.name) +
                           "': " + reason);
}

/// Puts the attributes where a finished op has them: those of the dictionary in
/// their fields, and defaults where there are none.
LLVM_ATTRIBUTE_NOINLINE inline void completeFields(OperationState &state,
                                                   const OpInfo &info) {
  const Shape &shape = info.shape;
  if (!shape.layout.size)
    return populateDefaultAttrs(state.name, state.attributes, shape);
  void *storage = properties(state, info);
  for (mlir::NamedAttribute entry : state.attributes)
    setInherentAttr(storage, entry.getName(), entry.getValue(), shape);
  populateDefaultProperties(state.name, storage, shape);
}

/// Gives the dictionary of a state that has no attributes and gets none, or
/// null.
inline mlir::DictionaryAttr noAttrs(const OperationState &state,
                                    const Registered *registered) {
  return registered && state.attributes.empty() ? registered->noAttrs : nullptr;
}

/// Runs the op's inferReturnTypes on a state, and adds the types to it.
LLVM_ATTRIBUTE_NOINLINE inline LogicalResult
addInferredTypes(OperationState &state, const OpInfo &info) {
  const Registered *registered = Registered::find(state.name);
  mlir::DictionaryAttr attrs = noAttrs(state, registered);
  MLIRContext *ctx =
      attrs ? registered->getDialect()->getContext() : state.getContext();
  const auto regions = rangeOf<mlir::RegionRange>(state.regions);
  llvm::SmallVector<Type, 4> more;
  if (failed(info.infer(
          ctx, state.location, rangeOf<mlir::ValueRange>(state.operands),
          attrs ? attrs : state.attributes.getDictionary(ctx),
          state.getRawProperties(),
          attrs && state.regions.empty() ? registered->noRegions : regions,
          state.types.empty() ? state.types : more)))
    return llvm::failure();
  for (Type type : more)
    state.types.push_back(type);
  return llvm::success();
}

LLVM_ATTRIBUTE_NOINLINE inline void addTypes(OperationState &state,
                                             mlir::TypeRange types) {
  auto *plain = llvm::dyn_cast_if_present<const Type *>(types.getBase());
  for (size_t i = 0; i < types.size(); ++i)
    state.types.push_back(plain ? plain[i] : types[i]);
}

LLVM_ATTRIBUTE_NOINLINE inline void addValues(OperationState &state,
                                              mlir::ValueRange values) {
  for (size_t i = 0; i < values.size(); ++i)
    state.operands.push_back(valueAt(values, i));
}

struct StateBuilder {
  Builder &builder;
  OperationState &state;
  const OpInfo &info;
  Params params;

  template <class T> T &next() { return as<T>(*params++); }

  void addSeparateTypes() {
    const GroupList &results = info.shape.results;
    llvm::SmallVector<int32_t> sizes;
    for (unsigned i = 0; i < results.size; ++i) {
      size_t before = state.types.size();
      Arity arity = results.groups[i].arity;
      if (arity == Arity::Variadic)
        addTypes(state, next<mlir::TypeRange>());
      else if (Type type = next<Type>(); type || arity == Arity::Single)
        state.types.push_back(type);
      if (results.sizesField >= 0)
        sizes.push_back(state.types.size() - before);
    }
    if (results.sizesField >= 0)
      setSizes(state, info, results.sizesField, sizes);
  }

  odsgen_RARE void addNestedOperands(const Group &group) {
    llvm::SmallVector<int32_t> sizes;
    for (mlir::ValueRange values : next<ArrayRef<mlir::ValueRange>>()) {
      addValues(state, values);
      sizes.push_back(values.size());
    }
    setSizes(state, info, group.sizesField, sizes);
  }

  void addOperands(const Group &group) {
    if (group.arity == Arity::Nested)
      addNestedOperands(group);
    else if (group.arity == Arity::Variadic)
      addValues(state, next<mlir::ValueRange>());
    else if (auto value = next<mlir::Value>();
             value || group.arity == Arity::Single)
      state.operands.push_back(value);
  }

  void addField(const Field &field, bool unwrapped) {
    const void *param = *params++;
    if (field.property)
      field.property->assign(field.in(properties(state, info)), param);
    else if (unwrapped && field.wrap)
      setAttr(state, info, field, field.wrap(builder, param));
    else if (!info.shape.layout.size)
      setAttr(state, info, field, as<Attribute>(param));
    else if (!as<Attribute>(param) && !(field.flags & Required))
      return;
    else if (field.attr->size == sizeof(Attribute))
      as<Attribute>(field.in(properties(state, info))) = as<Attribute>(param);
    else
      std::memcpy(field.in(properties(state, info)), param, field.attr->size);
  }

  void addSeparateArguments(bool unwrapped) {
    const Shape &shape = info.shape;
    llvm::SmallVector<int32_t> sizes;
    for (int argument : shape.arguments) {
      if (argument >= 0) {
        size_t before = state.operands.size();
        addOperands(shape.operands.groups[argument]);
        if (shape.operands.sizesField >= 0)
          sizes.push_back(state.operands.size() - before);
      } else if (!(shape.fields[~argument].flags & Computed)) {
        addField(shape.fields[~argument], unwrapped);
      }
    }
    if (shape.operands.sizesField >= 0)
      setSizes(state, info, shape.operands.sizesField, sizes);
    for (unsigned i = 0; i < shape.successors.size; ++i) {
      if (shape.successors.groups[i].arity == Arity::Variadic)
        state.addSuccessors(next<mlir::BlockRange>());
      else
        state.addSuccessors(next<mlir::Block *>());
    }
    addRegions(shape.regions.singles() +
               (shape.regions.lists ? next<unsigned>() : 0));
  }

  void addCollectiveArguments(unsigned plan) {
    bool withProperties = (plan & ArgumentsMask) == WithProperties,
         typeFromAttr = (plan & TypesMask) == FirstAttrType;
    const Shape &shape = info.shape;
    addValues(state, next<mlir::ValueRange>());
    if (withProperties) {
      void *given = &next<char>();
      // The caller's properties are constant.
      if (shape.layout.size && plan & CompletesFields)
        shape.layout.assign(properties(state, info), given);
      else if (shape.layout.size)
        borrowProperties(state, info, given);
    }
    auto attributes = next<ArrayRef<mlir::NamedAttribute>>();
    if (plan & SplitsAttrs)
      splitAttrs(std::exchange(attributes, {}));
    state.addAttributes(attributes);
    addRegions(shape.regions.lists && !typeFromAttr ? next<unsigned>()
                                                    : shape.regions.singles());
    // Type inference expects to find the attributes in the properties.
    if (!withProperties && !typeFromAttr && shape.layout.size &&
        !attributes.empty() &&
        failed(setPropertiesFromAttr(
            properties(state, info),
            state.attributes.getDictionary(state.getContext()),
            NamedErrors{state.location, info.name}, shape)))
      failToBuild(info, "Property conversion failed.");
  }

  odsgen_RARE void splitAttrs(ArrayRef<mlir::NamedAttribute> attributes) {
    const Shape &shape = info.shape;
    void *storage = properties(state, info);
    populateDefaultProperties(state.name, storage, shape);
    for (mlir::NamedAttribute entry : attributes) {
      const Field *found = findInherent(shape, entry.getName());
      for (const Field &field : shape.fields)
        if (field.name == entry.getName().strref())
          found = &field;
      if (!found)
        state.attributes.push_back(entry);
      else if (failed(convertField(*found, storage, entry.getValue(),
                                   NamedErrors{state.location, info.name})))
        failToBuild(info, "Property conversion failed.");
    }
  }

  void addRegions(unsigned count) {
    for (unsigned i = 0; i < count; ++i)
      (void)state.addRegion();
  }

  LLVM_ATTRIBUTE_NOINLINE Type firstAttrType() {
    for (int argument : info.shape.arguments) {
      if (argument >= 0 || !info.shape.fields[~argument].attr)
        continue;
      const Field &field = info.shape.fields[~argument];
      const void *storage = address(state.getRawProperties());
      Attribute attr = storage ? load(field, storage) : Attribute();
      if (!attr)
        attr = state.attributes.get(field.name);
      if (auto typeAttr = llvm::dyn_cast_or_null<mlir::TypeAttr>(attr))
        return typeAttr.getValue();
      if (auto typed = llvm::dyn_cast_or_null<mlir::TypedAttr>(attr))
        return typed.getType();
      break;
    }
    failToBuild(info, "its first attribute gives no type");
  }
};

LLVM_ATTRIBUTE_NOINLINE inline void build(mlir::OpBuilder &builder,
                                          OperationState &state,
                                          const OpInfo &info, unsigned plan,
                                          Params params) {
  StateBuilder in{builder, state, info, params};
  unsigned types = plan & TypesMask, arguments = plan & ArgumentsMask;
  const GroupList &results = info.shape.results;
  size_t firstOperand = state.operands.size();
  if (types == SeparateTypes) {
    in.addSeparateTypes();
  } else if (types == CollectiveTypes) {
    auto given = in.next<mlir::TypeRange>();
    assert((results.lists ? given.size() >= results.singles()
                          : given.size() == results.size) &&
           "mismatched number of results");
    addTypes(state, given);
  }

  if (arguments < AttrList)
    in.addSeparateArguments(arguments == Unwrapped);
  else
    in.addCollectiveArguments(plan);

  if (plan & CompletesFields)
    completeFields(state, info);
  if (types == InferredTypes && failed(addInferredTypes(state, info)))
    failToBuild(info, "Failed to infer result type(s).");
  if (types > InferredTypes) {
    Type type = types == FirstAttrType ? in.firstAttrType()
                                       : state.operands[firstOperand].getType();
    for (unsigned i = 0; i < results.size; ++i)
      state.types.push_back(type);
  }
}

/// Finds the op by its id, which takes no lock and hashes no string.
LLVM_ATTRIBUTE_NOINLINE inline mlir::OperationName
nameOf(mlir::Location location, const OpInfo &info) {
  auto name =
      mlir::RegisteredOperationName::lookup(info.id(), location.getContext());
  if (!name)
    failToBuild(info, "the op is not registered; is its dialect loaded?");
  return *name;
}

/// Does what OpBuilder::create does. For a state with no attributes, MLIR would
/// make a list of none, and twice turn such a list into a dictionary.
LLVM_ATTRIBUTE_NOINLINE inline Operation *createFrom(mlir::OpBuilder &builder,
                                                     OperationState &state) {
  const Registered *registered = Registered::find(state.name);
  mlir::DictionaryAttr attrs = noAttrs(state, registered);
  if (!attrs || !state.regions.empty() || !state.successors.empty() ||
      state.propertiesAttr)
    return builder.create(state);
  return builder.insert(Operation::create(
      state.location, state.name, rangeOf<mlir::TypeRange>(state.types),
      rangeOf<mlir::ValueRange>(state.operands), attrs,
      state.getRawProperties(), registered->noSuccessors, /*numRegions=*/0u));
}

LLVM_ATTRIBUTE_NOINLINE inline Operation *create(mlir::OpBuilder &builder,
                                                 mlir::Location location,
                                                 const OpInfo &info,
                                                 unsigned plan, Params params) {
  // Trivial properties need no allocation: the op copies them.
  alignas(std::max_align_t) char storage[Layout::room];
  OperationState state(location, nameOf(location, info));
  const Layout &layout = info.shape.layout;
  if (layout.size && layout.fitsRoom() &&
      (plan & ArgumentsMask) != WithProperties)
    borrowProperties(state, info, layout.constructInRoom(storage));
  build(builder, state, info, plan, params);
  return createFrom(builder, state);
}

LLVM_ATTRIBUTE_NOINLINE inline Operation *
create(mlir::ImplicitLocOpBuilder &builder, const OpInfo &info, unsigned plan,
       Params params) {
  return create(builder, builder.getLoc(), info, plan, params);
}

} // namespace odsgen
