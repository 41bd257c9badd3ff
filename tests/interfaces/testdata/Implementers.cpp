// Implements the interfaces in each way that MLIR has.
#include "Interfaces.h"

using namespace mlir;

namespace shapes {

template <typename Self, template <typename> class... Traits>
struct TestOp : Op<Self, Traits...> {
  using Op<Self, Traits...>::Op;
  static ArrayRef<StringRef> getAttributeNames() { return {}; }
};

template <typename Self>
using SolidOp = TestOp<Self, bases::Named::Trait, Wide::Trait, Tall::Trait,
                       Solid::Trait, Switched::Trait, Marker::Trait>;

/// Takes every default.
struct CubeOp : SolidOp<CubeOp> {
  using TestOp::TestOp;
#if LLVM_VERSION_MAJOR >= 22
  using Solid::Trait<CubeOp>::scale;
#endif
  static StringRef getOperationName() { return "shapes.cube"; }
  int scale(int by) { return by * getPerimeter(); }
  size_t measure(std::string &) { return getTwice().size(); }
  static int getSides(int extra) { return 6 + extra; }
};

/// Takes none.
struct ConeOp : SolidOp<ConeOp> {
  using TestOp::TestOp;
  static StringRef getOperationName() { return "shapes.cone"; }
  std::string getLabel() { return "pointed"; }
  static int getVersion() { return 2; }
  int getWidth() { return getOperation()->getAttrs().size(); }
  using Wide::Trait<ConeOp>::pad;
  int pad(int by) { return -by; }
  int getHeight() { return 3; }
  Solid getSolid() { return nullptr; }
  int scale(int by) { return -by; }
  std::string scale(const char *by) { return by; }
  void bump(int &count) { count += 5; }
  size_t measure(const std::string &text) { return text.size(); }
  const char *getBoth() { return "own"; }
  static int getSides(int) { return 2; }
  bool isOn() { return true; }
};

/// Gets external models.
struct BallOp : TestOp<BallOp> {
  using TestOp::TestOp;
  static StringRef getOperationName() { return "shapes.ball"; }
};

struct NamedBall : bases::Named::ExternalModel<NamedBall, BallOp> {};
struct WideBall : Wide::ExternalModel<WideBall, BallOp> {
  int getWidth(Operation *) const { return 4; }
};
struct TallBall : Tall::ExternalModel<TallBall, BallOp> {};
struct SolidBall : Solid::ExternalModel<SolidBall, BallOp> {
  int scale(Operation *, int by) const { return by + 1; }
#if LLVM_VERSION_MAJOR >= 23
  std::string scale(Operation *, const char *) const { return "numbered"; }
#else
  std::string scale_1(Operation *, const char *) const { return "numbered"; }
#endif
  size_t measure(Operation *, std::string) const { return 0; }
  int getArea(Operation *) const { return 50; }
  int getVolume(Operation *, int) const { return 33; }
  static int getSides(int) { return 0; }
  static StringRef getKind() { return "round"; }
};

/// Answers for the dialect's unregistered ops.
struct NamedStranger : bases::Named::FallbackModel<NamedStranger> {
  std::string getLabel(Operation *) const { return "stranger"; }
  static int getVersion() { return 0; }
};

struct WordType : Type::TypeBase<WordType, Type, TypeStorage, Sized::Trait,
                                 Aligned::Trait> {
  using Base::Base;
  static constexpr StringLiteral name = "shapes.word";
  unsigned getBits() const { return 33; }
  static bool isPacked() { return true; }
};

struct SizedInteger : Sized::ExternalModel<SizedInteger, IntegerType> {
  unsigned getBits(Type type) const { return type.getIntOrFloatBitWidth(); }
};
struct AlignedInteger : Aligned::ExternalModel<AlignedInteger, IntegerType> {};

struct RedAttr
    : Attribute::AttrBase<RedAttr, Attribute, AttributeStorage, Tinted::Trait> {
  using Base::Base;
  static constexpr StringLiteral name = "shapes.red";
  int getTint() const { return 255; }
};

struct TintedInteger : Tinted::ExternalModel<TintedInteger, IntegerAttr> {
  int getTint(Attribute attr) const { return cast<IntegerAttr>(attr).getInt(); }
};

#if LLVM_VERSION_MAJOR >= 22
struct ShapePricing : Pricing {
  using Pricing::getPrice;
  ShapePricing(Dialect *dialect) : Pricing(dialect) {}
  int getPrice(Type) const override { return 70; }
#if LLVM_VERSION_MAJOR >= 23
  int getFloor() const override { return 5; }
#endif
};
#endif

struct ShapesDialect : Dialect {
  explicit ShapesDialect(MLIRContext *context)
      : Dialect(getDialectNamespace(), context, TypeID::get<ShapesDialect>()) {
    allowUnknownOperations();
    addOperations<CubeOp, ConeOp, BallOp>();
    addTypes<WordType>();
    addAttributes<RedAttr>();
#if LLVM_VERSION_MAJOR >= 22
    addInterfaces<ShapePricing>();
#endif
    BallOp::attachInterface<NamedBall, WideBall, TallBall, SolidBall>(*context);
    IntegerType::attachInterface<SizedInteger, AlignedInteger>(*context);
    IntegerAttr::attachInterface<TintedInteger>(*context);
    UnitAttr::attachInterface<Tinted::Grey>(*context);
  }
  static StringRef getDialectNamespace() { return "shapes"; }

  void *getRegisteredInterfaceForOp(TypeID id, OperationName) override {
    return id == bases::Named::getInterfaceID() ? &stranger : nullptr;
  }
  Type parseType(DialectAsmParser &) const override {
    return WordType::get(getContext());
  }
  void printType(Type, DialectAsmPrinter &os) const override { os << "word"; }
  Attribute parseAttribute(DialectAsmParser &, Type) const override {
    return RedAttr::get(getContext());
  }
  void printAttribute(Attribute, DialectAsmPrinter &os) const override {
    os << "red";
  }

  NamedStranger stranger;
};

static_assert(std::is_aggregate_v<Solid::Concept>);
static_assert(std::is_base_of_v<detail::SolidTrait<CubeOp>, CubeOp>);
static_assert(std::is_same_v<Solid::Model<CubeOp>::Interface, Solid>);

} // namespace shapes

void harness::registerDialects(DialectRegistry &registry) {
  registry.insert<shapes::ShapesDialect>();
}

#if LLVM_VERSION_MAJOR >= 23
int shapes::Pricing::getCeiling(int floor) const { return floor + 1; }
#endif
