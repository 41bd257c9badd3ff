// The parts of MLIR that differ between versions. Each is found by asking the
// compiler, since commits between releases mix them.
#pragma once

#include "mlir/IR/OpDefinition.h" // the includer has it

namespace odsgen {

/// OpaqueProperties, or the PropertyRef that replaced it.
using PropertyRef =
    decltype(std::declval<mlir::OperationState &>().getRawProperties());

/// Whether a PropertyRef holds the TypeID of the properties, and checks it.
inline constexpr bool typedProperties =
    std::is_constructible_v<PropertyRef, mlir::TypeID, void *>;

/// Tables know no types, so this takes the pointer, which comes last,
/// unchecked.
inline void *address(PropertyRef ref) {
  void *words[typedProperties ? 2 : 1];
  static_assert(sizeof(ref) == sizeof(words));
  std::memcpy(words, &ref, sizeof(ref));
  return words[typedProperties];
}

/// The properties of an op that has some.
template <class Op = mlir::Operation>
void *properties(std::common_type_t<Op *> op) {
  if constexpr (typedProperties)
    return op->getRawPropertiesStorageUnsafe();
  else
    return op->getPropertiesStorageUnsafe().template as<void *>();
}

/// The base of the class that stands for a registered op.
template <class Impl = mlir::OperationName::Impl> struct ModelBase : Impl {
  ModelBase(llvm::StringRef name, mlir::Dialect &dialect, mlir::TypeID id,
            bool hasProperties)
      : Impl(name, &dialect, id, {}) {
    if constexpr (typedProperties)
      this->propertiesTypeID =
          hasProperties ? id : mlir::TypeID::get<mlir::EmptyProperties>();
  }
};

/// Overrides whichever MLIR has of two ways to list an op's inherent
/// attributes.
template <class Base, class Model, class Name = mlir::OperationName,
          class = void>
struct ListsInherentAttrs : Base {
  using Base::Base;
  void populateInherentAttrs(mlir::Operation *op,
                             mlir::NamedAttrList &attrs) override {
    static_cast<Model *>(this)->appendInherentAttrs(op, attrs);
  }
};
template <class Base, class Model, class Name>
struct ListsInherentAttrs<Base, Model, Name,
                          std::void_t<typename Name::InherentAttrVisitor>>
    : Base {
  using Base::Base;
  void walkInherentAttrs(mlir::Operation *op,
                         typename Name::InherentAttrVisitor visit) override {
    static_cast<Model *>(this)->visitInherentAttrs(op, visit);
  }
};

} // namespace odsgen
