// What a context keeps for an op that it registered from tables.
#pragma once

#include "tables.h"

namespace odsgen {

/// The part of a Model that builders, parsers and printers use.
class Registered : public ModelBase<> {
public:
  /// Only for the names of ops that a Model registered.
  static Registered &of(mlir::OperationName name) {
    return *static_cast<Registered *>(
        static_cast<Impl *>(name.getAsOpaquePointer()));
  }

  /// Gives null for the name of an op that other code registered.
  static Registered *find(mlir::OperationName name) {
    return name.hasTrait(mlir::TypeID::getFromOpaquePointer(&mark)) ? &of(name)
                                                                    : nullptr;
  }

  const OpInfo &info;
  const Shape &shape;
  /// The dictionary of a new op that is given no attributes. Null if it has
  /// defaults, or if the context was still being made.
  mlir::DictionaryAttr noAttrs;
  /// Arguments to copy: to copy one that was just written stalls a processor.
  const mlir::RegionRange noRegions;
  const mlir::BlockRange noSuccessors;

protected:
  odsgen_RARE Registered(mlir::Dialect &dialect, const OpInfo &info)
      : ModelBase(info.name, dialect, info.id(), info.shape.layout.size),
        info(info), shape(info.shape) {}

  /// Its address is the id of a trait that all these ops have.
  alignas(8) static constexpr char mark = 0;
};

} // namespace odsgen
