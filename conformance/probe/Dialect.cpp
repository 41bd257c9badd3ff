// The generated definitions, with the code that a dialect's author adds.
#include "Probe.h"

using namespace mlir;
using namespace probe;

#include "Dialect.cpp.inc"
#include "Enums.cpp.inc"
#include "OpInterfaces.cpp.inc"
#include "TypeInterfaces.cpp.inc"
#define GET_ATTRDEF_CLASSES
#include "Attrs.cpp.inc"
#define GET_TYPEDEF_CLASSES
#include "Types.cpp.inc"
#define GET_OP_CLASSES
#include "Ops.cpp.inc"

namespace probe {
#define GEN_PASS_DECL
#include "Passes.h.inc"
#define GEN_PASS_DEF_TIDY
#include "Passes.h.inc"
} // namespace probe

namespace generated {
#include "Bytecode.cpp.inc"
#include "Patterns.cpp.inc"
} // namespace generated

namespace {

struct Encoding : BytecodeDialectInterface {
  Encoding(Dialect *dialect) : BytecodeDialectInterface(dialect) {}
  Attribute readAttribute(DialectBytecodeReader &reader) const override {
    return generated::readAttribute(getContext(), reader);
  }
  LogicalResult writeAttribute(Attribute attr,
                               DialectBytecodeWriter &writer) const override {
    return generated::writeAttribute(attr, writer);
  }
  Type readType(DialectBytecodeReader &reader) const override {
    return generated::readType(getContext(), reader);
  }
  LogicalResult writeType(Type type,
                          DialectBytecodeWriter &writer) const override {
    return generated::writeType(type, writer);
  }
};

struct Tidy : probe::impl::TidyBase<Tidy> {
  using Base::Base;
  void runOnOperation() override {}
};

} // namespace

bool probe::hadOps = false;

void Probe::initialize() {
  addAttributes<
#define GET_ATTRDEF_LIST
#include "Attrs.cpp.inc"
      >();
  addTypes<
#define GET_TYPEDEF_LIST
#include "Types.cpp.inc"
      >();
  hadOps = RegisteredOperationName::lookup("p.add", getContext()).has_value();
  if (!hadOps)
    addOperations<
#define GET_OP_LIST
#include "Ops.cpp.inc"
        >();
  addInterfaces<Encoding>();
}

void probe::addPatterns(RewritePatternSet &patterns) {
  generated::populateWithGenerated(patterns);
}

std::unique_ptr<Pass> probe::makePass() {
  TidyOptions options;
  options.names = {"a", "b"};
  return createTidy(options);
}

int BoxType::getBits() const { return getCount() * getElement().getWidth(); }

LogicalResult BoxType::verify(function_ref<InFlightDiagnostic()> emitError,
                              IntegerType, unsigned count) {
  return count ? success() : emitError() << "an empty box";
}

int AddOp::getPrice(int count) { return count * getScale(); }

OpFoldResult AddOp::fold(FoldAdaptor adaptor) {
  return adaptor.getScale() == 5 ? getRight() : OpFoldResult();
}

LogicalResult PairOp::fold(FoldAdaptor,
                           SmallVectorImpl<OpFoldResult> &results) {
  results.append({getInput(), BoolAttr::get(getContext(), true)});
  return success();
}
