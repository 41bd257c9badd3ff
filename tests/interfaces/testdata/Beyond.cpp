#include "Driver.h"

#include "BeyondDialect.h.inc"
#include "BeyondTypes.h.inc"

#include "BeyondConstraints.cpp.inc"
#include "BeyondTypes.cpp.inc"

#if LLVM_VERSION_MAJOR < 22 // which has no dialect interfaces
struct Hooks {
  Hooks(mlir::Dialect *) {}
  int byDefault() { return 4; }
  int missing() { return 0; }
};
#endif

struct ThingType
    : mlir::Type::TypeBase<ThingType, mlir::Type, mlir::TypeStorage,
                           first::Counted::Trait, second::Counted::Trait,
                           first::Flexible::Trait> {
  using Base::Base;
  static constexpr llvm::StringLiteral name = "beyond.thing";
  int unnamed(int a, int b) const { return a - b; }
  int take(std::unique_ptr<int> owned, std::string &&text) const {
    return *owned + text.size();
  }
};

struct OtherType
    : mlir::Type::TypeBase<OtherType, mlir::Type, mlir::TypeStorage,
                           second::Counted::Trait> {
  using Base::Base;
};

struct BeyondDialect : mlir::Dialect {
  explicit BeyondDialect(mlir::MLIRContext *context)
      : Dialect("beyond", context, mlir::TypeID::get<BeyondDialect>()) {
    addTypes<ThingType>();
  }
  static llvm::StringRef getDialectNamespace() { return "beyond"; }
};

void harness::registerDialects(mlir::DialectRegistry &registry) {
  registry.insert<BeyondDialect>();
}

static harness::Scenario calls("calls", [](mlir::MLIRContext &context,
                                           llvm::raw_ostream &os) {
  ThingType thing = ThingType::get(&context);
  first::Flexible flexible = thing;
  os << flexible.count() << ' ' << flexible.getBase().count() << ' '
     << flexible.countAgain() << ' ' << flexible.unnamed(9, 2) << ' '
     << flexible.defaulted(1) << ' ' << thing.defaulted(2) << ' '
     << flexible.take(std::make_unique<int>(10), "ab") << ' '
     << Hooks(&thing.getDialect()).byDefault() << ' ' << isAnything(thing)
     << isBoolean(thing) << isBoolean(mlir::IntegerType::get(&context, 1));
});

static harness::Scenario missing("missing", [](mlir::MLIRContext &context,
                                               llvm::raw_ostream &os) {
  os << Hooks(context.getLoadedDialect("beyond")).missing();
});

static harness::Scenario shared("shared", [](mlir::MLIRContext &,
                                             llvm::raw_ostream &os) {
  const second::Counted::Concept thing = second::Counted::Model<ThingType>(),
                                 other = second::Counted::Model<OtherType>();
  os << (thing.countAgain == other.countAgain);
});
