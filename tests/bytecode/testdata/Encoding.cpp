#include "Dialect.h"

using namespace mlir;
using namespace pack;

namespace generated {
[[maybe_unused]] static FailureOr<int64_t>
refuseThirteen(DialectBytecodeReader &reader, int64_t value) {
  if (value == 13)
    return LogicalResult(reader.emitError("unlucky"));
  return value;
}

#include "Bytecode.cpp.inc"
} // namespace generated

namespace empty {
#include "Empty.cpp.inc"
} // namespace empty

namespace {
/// Some values stand for damaged input, which no generated writer would give.
struct Encoding : BytecodeDialectInterface {
  Encoding(Dialect *dialect) : BytecodeDialectInterface(dialect) {}

  Attribute readAttribute(DialectBytecodeReader &reader) const override {
    return generated::readAttribute(getContext(), reader);
  }

  LogicalResult writeAttribute(Attribute attr,
                               DialectBytecodeWriter &writer) const override {
    if (succeeded(empty::writeAttribute(attr, writer)))
      return success();
    auto numbers = dyn_cast<NumbersAttr>(attr);
    if (!numbers || numbers.getText() != "raw")
      return generated::writeAttribute(attr, writer);
    for (int64_t value : numbers.getValues())
      writer.writeVarInt(value);
    return success();
  }

  Type readType(DialectBytecodeReader &reader) const override {
    if (readsWithEmptyTable)
      return empty::readType(getContext(), reader);
    return generated::readType(getContext(), reader);
  }

  LogicalResult writeType(Type type,
                          DialectBytecodeWriter &writer) const override {
    uint64_t size = cast<RowType>(type).getSize();
    readsWithEmptyTable = size == 404;
    if (size < 100)
      return generated::writeType(type, writer);
    writer.writeVarInt(size);
    return success();
  }

  mutable bool readsWithEmptyTable = false;
};
} // namespace

// Users' code may call the function for one class.
using Written = decltype(generated::write(ChoiceAttr(), std::declval<DialectBytecodeWriter &>()));
static_assert(std::is_same_v<Written, std::conditional_t<LLVM_VERSION_MAJOR >= 23, LogicalResult, void>>);
static_assert(std::is_function_v<decltype(generated::readNumbersAttr)>);

std::unique_ptr<DialectInterface> makeEncoding(Dialect *dialect) {
  return std::make_unique<Encoding>(dialect);
}
