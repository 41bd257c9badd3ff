#include "Dialect.h"
#include "Driver.h"

using namespace mlir;
using namespace outer::t;

#include "Dialect.cpp.inc"
#include "Enums.cpp.inc"
#include "Needed.cpp.inc"

#define GET_ATTRDEF_CLASSES
#include "Attrs.cpp.inc"
#define GET_TYPEDEF_CLASSES
#include "Types.cpp.inc"

void harness::registerDialects(DialectRegistry &registry) {
  registry.insert<TestDialect>();
}

void outer::NeededDialect::initialize() {}

void TestDialect::initialize() {
  addAttributes<
#define GET_ATTRDEF_LIST
#include "Attrs.cpp.inc"
      >();
  addTypes<
#define GET_TYPEDEF_LIST
#include "Types.cpp.inc"
      >();
  registerOps();
}

TestDialect::~TestDialect() = default;

void TestDialect::getCanonicalizationPatterns(RewritePatternSet &) const {}

Operation *TestDialect::materializeConstant(OpBuilder &builder, Attribute value,
                                            Type type, Location location) {
  // An MLIR with assertions wants a real constant, which only one family has.
  if (!getContext()->isOperationRegistered("t.constant") ||
      !type.isSignlessInteger(32))
    return nullptr;
  return builder.create(location, builder.getStringAttr("t.constant"), {}, type,
                        builder.getNamedAttr("value", value));
}

void *TestDialect::getRegisteredInterfaceForOp(TypeID, OperationName) {
  return nullptr;
}

LogicalResult TestDialect::verifyOperationAttribute(Operation *op,
                                                    NamedAttribute attribute) {
  if (attribute.getName() == getOwnerAttrHelper().getName() &&
      !getOwnerAttrHelper().isAttrPresent(op))
    return op->emitError("the owner must be a string");
  return success();
}

LogicalResult TestDialect::verifyRegionArgAttribute(Operation *, unsigned,
                                                    unsigned, NamedAttribute) {
  return success();
}

LogicalResult TestDialect::verifyRegionResultAttribute(Operation *, unsigned,
                                                       unsigned,
                                                       NamedAttribute) {
  return success();
}

static harness::Scenario
    dialect("dialect", [](MLIRContext &context, raw_ostream &os) {
      auto *dialect = context.getLoadedDialect<TestDialect>();
      os << dialect->getNamespace() << ' ' << TestDialect::answer << '\n';
      Dialect *needed = context.getLoadedDialect("needed");
      os << isa<ExtensibleDialect>(needed) << isa<ExtensibleDialect>(dialect)
         << isa<outer::NeededDialect>(needed) << isa<TestDialect>(needed)
         << '\n';

      Builder builder(&context);
      OwningOpRef<ModuleOp> op = ModuleOp::create(builder.getUnknownLoc());
      TestDialect::MaxDepthAttrHelper depth = dialect->getMaxDepthAttrHelper();
      os << depth.getNameStr() << depth.getName() << depth.isAttrPresent(*op);
      depth.setAttr(*op, builder.getI8IntegerAttr(3));
      os << depth.isAttrPresent(*op) << depth.getAttr(*op) << '\n';
      harness::printGeneric(*op, os);
      depth.removeAttr(*op);
      harness::printGeneric(*op, os);
    });
