#include "Driver.h"
#include "Registration.h"

using namespace mlir;
using namespace outer::t;

#define GET_OP_CLASSES
#include "Ops.cpp.inc"

static_assert(std::is_trivially_copyable_v<SizedOp>);
static_assert(sizeof(SizedOp) == sizeof(Operation *));
static_assert(std::is_convertible_v<std::nullptr_t, SizedOp>);
static_assert(!std::is_convertible_v<Operation *, SizedOp>);
static_assert(!std::is_convertible_v<TwinOp, SizedOp>);
static_assert(!std::is_constructible_v<SizedOp, Value>);
static_assert(std::is_convertible_v<SizedOp, SizedOp::Adaptor>);
static_assert(!std::is_convertible_v<TwinOp, SizedOp::Adaptor>);

namespace {

struct NarrowerOp : SizedOp {
  using SizedOp::SizedOp;
};

struct WiderAdaptor : SizedOpAdaptor {
  using SizedOpAdaptor::SizedOpAdaptor;
  unsigned twice() { return 2 * getSize(); }
};

struct Sample {
  explicit Sample(MLIRContext &context)
      : builder(UnknownLoc::get(&context), &context),
        input(block.addArgument(builder.getI8Type(), builder.getLoc())) {
    builder.setInsertionPointToEnd(&block);
    op = SizedOp::create(builder, input.getType(), input, 7);
  }

  Block block;
  ImplicitLocOpBuilder builder;
  Value input;
  SizedOp op;
};

} // namespace

static harness::Scenario ops("ops", [](MLIRContext &context, raw_ostream &os) {
  Sample sample(context);
  Operation *plain = sample.op;
  SizedOp unset, braces{}, assigned = {}, null = nullptr, array[1] = {};
  for (SizedOp op : {unset, braces, assigned, null, array[0], SizedOp(),
                     SizedOp(plain), SizedOp{plain}, SizedOp(sample.op)})
    os << (op ? op.getSize() : 0);
  os << bool(NarrowerOp()) << NarrowerOp(plain).getSize();
  os << bool(TwinOp(sample.op));
});

static harness::Scenario adaptors("adaptors", [](MLIRContext &context,
                                                 raw_ostream &os) {
  Sample sample(context);
  SizedOp op = sample.op;
  ValueRange values = op->getOperands();
  DictionaryAttr dict = sample.builder.getDictionaryAttr({});
  using Adaptor = SizedOp::Adaptor;
  for (Adaptor adaptor :
       {Adaptor(op), Adaptor(values), Adaptor(values, op),
        Adaptor(values, dict), Adaptor(values, nullptr),
        Adaptor(values, Adaptor(op)), Adaptor(values, dict, op.getProperties()),
        Adaptor(values, {}, op.getProperties(), {}),
        Adaptor(values, dict, op->getPropertiesStorage(), op->getRegions()),
        Adaptor(sample.input, op), Adaptor{values, op}, [&]() -> Adaptor { return values; }()})
    os << adaptor.getSizeAttr() << bool(adaptor.getAttributes())
       << adaptor.getOperands().size() << "\n";
  os << WiderAdaptor(op).twice() << WiderAdaptor(values, op).twice();

  SmallVector<Attribute> constants = {sample.builder.getUnitAttr()};
  SizedOp::FoldAdaptor folded(constants, op);
  SizedOpGenericAdaptor deduced(ArrayRef<Attribute>(constants), op);
  SizedOp::GenericAdaptor<ValueRange> rebound(values, folded);
  os << folded.getInput() << deduced.getInput() << rebound.getSize();
  os << (BareOp::Adaptor(values, dict).getInput() == sample.input);
});

static harness::Scenario pointers("addresses", [](MLIRContext &context,
                                                  raw_ostream &os) {
  Sample sample(context);
  SizedOp op = sample.op;
  void (*build)(OpBuilder &, OperationState &, TypeRange, ValueRange,
                ArrayRef<NamedAttribute>) = &TwinOp::build;
  TwinOp (*create)(ImplicitLocOpBuilder &, TypeRange, ValueRange,
                   ArrayRef<NamedAttribute>) = &TwinOp::create;
  OperationState state(op.getLoc(), TwinOp::getOperationName());
  build(sample.builder, state, op->getResultTypes(), op->getOperands(),
        op->getAttrDictionary().getValue());
  os << cast<TwinOp>(sample.builder.create(state)).getSize()
     << create(sample.builder, op->getResultTypes(), op->getOperands(),
               op->getAttrDictionary().getValue())
            .getSize()
     << TwinOp::build(1) << TwinOp::create(1);
  auto asAttr = &SizedOp::getPropertiesAsAttr;
  os << asAttr(&context, op.getProperties());
});

template <class T> void take(T) {}

// Each of these functions only has to compile.
template <class T, class From> void makeFrom(From &&from) {
  take<T>(T(std::forward<From>(from)));
  take<T>(T{std::forward<From>(from)});
}

template <class T, class From> void convertFrom(From &&from) {
  makeFrom<T>(std::forward<From>(from));
  take<T>(std::forward<From>(from));
}

template <class T> void makeInEachWay(Operation *op, ValueRange values) {
  SmallVector<Value> list = values;
  convertFrom<T>(values);
  convertFrom<T>(std::as_const(values));
  convertFrom<T>(ValueRange(values));
  convertFrom<T>(op->getOperands());
  convertFrom<T>(op->getResults());
  makeFrom<T>(list);
  makeFrom<T>(list[0]);
  makeFrom<T>(ArrayRef(list));
  makeFrom<T>(llvm::drop_begin(values));
  take<T>({values});
  take<T>({list});
  take<T>(T({list[0], list[1]}));
}

template void makeInEachWay<SizedOp::Adaptor>(Operation *, ValueRange);
template void makeInEachWay<SizedOp::GenericAdaptor<ValueRange>>(Operation *,
                                                                 ValueRange);
