// Reads and writes the Properties of an op as bytecode.
#pragma once

#include "mlir/Bytecode/BytecodeOpInterface.h" // the includer has it
#include "model.h"

namespace odsgen {

using BytecodeReader = mlir::DialectBytecodeReader;
using BytecodeWriter = mlir::DialectBytecodeWriter;

struct ReaderErrors {
  BytecodeReader &reader;
  mlir::InFlightDiagnostic operator()() const { return reader.emitError(); }
};

odsgen_RARE inline LogicalResult
failClass(BytecodeReader &reader, const AttrClass &expected, Attribute attr) {
  return fail(ReaderErrors{reader}, "expected %, but got: %",
              {expected.name(), attr});
}

inline LogicalResult readAttr(BytecodeReader &reader, const AttrClass &expected,
                              void *slot, bool isRequired) {
  Attribute attr;
  if (failed(isRequired ? reader.readAttribute(attr)
                        : reader.readOptionalAttribute(attr)))
    return llvm::failure();
  if (!attr || expected.store(slot, attr))
    return llvm::success();
  return failClass(reader, expected, attr);
}

/// The codec for ops without segment sizes. It leaves their code out.
struct NoSegments {
  template <class Stream> explicit NoSegments(Stream &) {}
  LogicalResult read(BytecodeReader &, const Shape &, const Field &,
                     void *) const {
    return llvm::success();
  }
  void write(BytecodeWriter &, const Shape &, const Field &,
             Operation *) const {}
};

template <class Segments>
LLVM_ATTRIBUTE_NOINLINE LogicalResult readProperties(BytecodeReader &reader,
                                                     OperationState &state,
                                                     const OpInfo &info) {
  void *storage = briefProperties(state, info);
  Segments segments(reader);
  for (const Field &field : info.shape.fields) {
    if (failed(segments.read(reader, info.shape, field, storage)) ||
        (field.attr && failed(readAttr(reader, *field.attr, field.in(storage),
                                       field.flags & Required))) ||
        (field.property &&
         failed(field.property->read(field.in(storage), &reader))))
      return llvm::failure();
  }
  return llvm::success();
}

template <class Segments>
LLVM_ATTRIBUTE_NOINLINE void
writeProperties(Operation *op, BytecodeWriter &writer, const Shape &shape) {
  void *storage = properties(op);
  Segments segments(writer);
  for (const Field &field : shape.fields) {
    segments.write(writer, shape, field, op);
    if (field.attr && field.flags & Required)
      writer.writeAttribute(load(field, storage));
    else if (field.attr)
      writer.writeOptionalAttribute(load(field, storage));
    else if (field.property)
      field.property->write(field.in(storage), &writer, op->getContext());
  }
}

template <class Segments> struct BytecodeMethods {
  using Concept = mlir::BytecodeOpInterface::Concept;
  static LogicalResult read(BytecodeReader &reader, OperationState &state) {
    return readProperties<Segments>(reader, state, Model::infoOf(state.name));
  }
  static void write(const Concept *, Operation *op, BytecodeWriter &writer) {
    writeProperties<Segments>(op, writer, Registered::of(op->getName()).shape);
  }
  static constexpr Concept table = {read, write};
};

} // namespace odsgen
