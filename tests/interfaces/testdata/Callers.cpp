// Calls each method of each interface that the input's ops, and their
// attributes and types, have.
#include "Interfaces.h"

#include "AttrInterfaces.cpp.inc"
#include "Bases.cpp.inc"
#include "OpInterfaces.cpp.inc"

#include "TypeInterfaces.cpp.inc"

namespace shapes {
#include "AttrConstraints.cpp.inc"
#include "TypeConstraints.cpp.inc"
} // namespace shapes

using mlir::Attribute;
using mlir::Operation;
using mlir::Type;
using namespace shapes;

#define SHOW(expression) os << #expression " = " << (expression) << '\n'

static void showSolid(Solid solid, llvm::raw_ostream &os) {
  SHOW(solid.scale(2));
#if LLVM_VERSION_MAJOR >= 22
  SHOW(solid.scale("half"));
#endif
  int count = 1;
  SHOW((solid.bump(count), count));
  SHOW(solid.measure("three"));
  SHOW(solid.getArea());
  SHOW(solid.getVolume(2));
  SHOW(solid.getBoth());
  SHOW(solid.getSides(1));
  SHOW(solid.getKind());
  SHOW(solid.getWidth());
  SHOW(solid.getNext());
  SHOW(solid.viaMethod());
  SHOW(solid.viaExtra());
  SHOW(solid.viaClass());
  SHOW(solid.pad(1));
  SHOW(solid.pad('x'));
  SHOW(solid.getHeight());
#if LLVM_VERSION_MAJOR >= 22
  SHOW(bool(solid.getSolid()));
#endif
  SHOW(solid.getVersion());
  SHOW(solid.getQuoted());
  SHOW(solid.getTwice());
  bases::Named named = solid;
  Tall tall = solid, none = Solid();
  SHOW(named.getLabel());
  SHOW(tall.getHeight());
  SHOW(bool(none));
}

static void showType(Type type, llvm::raw_ostream &os) {
  SHOW(isEvenWidth(type));
  SHOW(isScalar(type));
  if (const auto sized = llvm::dyn_cast<Sized>(type)) {
    SHOW(sized.getBytes());
    SHOW(sized.isPacked());
  }
  if (const auto aligned = llvm::dyn_cast<Aligned>(type)) {
    const Sized &base = aligned;
    SHOW(aligned.getAlignment(2));
    SHOW(aligned.getBytes());
    SHOW(base.getBits());
  }
}

static void showAttribute(Attribute attr, llvm::raw_ostream &os) {
  SHOW(isSmall(attr));
  if (const auto tinted = llvm::dyn_cast<Tinted>(attr)) {
    SHOW(tinted.getTint());
    SHOW(tinted.getShade(3));
    SHOW(tinted.getDepth());
  }
}

static void showOp(Operation *op, llvm::raw_ostream &os) {
  SHOW(llvm::isa<Switched>(op));
  SHOW(llvm::isa<Marker>(op));
  SHOW(op->hasTrait<Solid::Trait>());
  if (auto named = llvm::dyn_cast<bases::Named>(op)) {
    SHOW(named.getTwice());
    SHOW(named.getVersion());
  }
  if (auto solid = llvm::dyn_cast<Solid>(op))
    showSolid(solid, os);
#if LLVM_VERSION_MAJOR >= 22
  if (auto *pricing = op->getDialect()->getRegisteredInterface<Pricing>()) {
    int price = 9;
    SHOW(pricing->getPrice(op));
    SHOW(pricing->getPrice(Type()));
    SHOW((pricing->discount(price), price));
#if LLVM_VERSION_MAJOR >= 23
    SHOW(pricing->getCeiling(pricing->getFloor()));
#endif
  }
#endif
  for (mlir::NamedAttribute attr : op->getAttrs())
    showAttribute(attr.getValue(), os);
  for (Type type : op->getResultTypes())
    showType(type, os);
}

static harness::Inspector calls("calls", harness::Inspector::ParsedIR,
                                [](mlir::ModuleOp module,
                                   llvm::raw_ostream &os) {
                                  for (Operation &op : *module.getBody())
                                    showOp(&op, os);
                                });

static harness::Scenario layout("layout",
                                [](mlir::MLIRContext &, llvm::raw_ostream &os) {
                                  SHOW(sizeof(Solid::Concept));
#if LLVM_VERSION_MAJOR >= 22
                                  SHOW(offsetof(Solid::Concept, scale_1));
#endif
                                  SHOW(offsetof(Solid::Concept, getKind));
                                  SHOW(offsetof(Solid::Concept, implNamed));
                                  SHOW(offsetof(Solid::Concept, implWide));
                                  SHOW(offsetof(Solid::Concept, implTall));
                                  SHOW(sizeof(Marker::Concept));
                                  SHOW(sizeof(Solid));
                                });
