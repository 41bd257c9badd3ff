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

struct AnyProperties;

} // namespace odsgen

// Tables know no types. A specialisation reaches the pointer without the check.
template <>
inline odsgen::AnyProperties *
odsgen::PropertyRef::as<odsgen::AnyProperties *>() const {
  return static_cast<odsgen::AnyProperties *>([](auto &self) -> void * {
    if constexpr (odsgen::typedProperties)
      return self.data;
    else
      return self.properties;
  }(*this));
}

namespace odsgen {

inline void *address(PropertyRef ref) { return ref.as<AnyProperties *>(); }

/// The properties of an op that has some.
template <class Op = mlir::Operation>
void *properties(std::common_type_t<Op *> op) {
  if constexpr (typedProperties)
    return op->getRawPropertiesStorageUnsafe();
  else
    return op->getPropertiesStorageUnsafe().template as<void *>();
}

/// Gives an OperationState properties that it neither deletes nor assigns yet.
struct StateProperties {
  void *storage;
  mlir::TypeID id;
};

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

} // namespace odsgen

template <>
inline void mlir::OperationState::useProperties<odsgen::StateProperties>(
    odsgen::StateProperties &given) {
  [&](auto &self) {
    if constexpr (odsgen::typedProperties) {
      self.properties = {given.id, given.storage};
    } else {
      self.properties = given.storage;
      self.propertiesId = given.id;
    }
  }(*this);
}
