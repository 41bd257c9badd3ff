// Uses the generated C++ as a dialect's other sources do.
#include "Probe.h"

using namespace mlir;
using namespace probe;
using llvm::outs;

namespace {

void show(Operation *op) {
  op->print(outs(), OpPrintingFlags().printGenericOpForm().useLocalScope());
  outs() << '\n';
}

void builders(MLIRContext &context) {
  OpBuilder b(&context);
  Location loc = b.getUnknownLoc();
  OwningOpRef<ModuleOp> module = ModuleOp::create(loc);
  b.setInsertionPointToEnd(module->getBody());
  Value x = SegmentsOp::create(b, loc, b.getI32Type(), ValueRange(), Value())
                .getResult(0);
  SegmentsOp::create(b, loc, TypeRange(), ValueRange{x, x}, x)
      .getListMutable()
      .append(x);
  AddOp::create(b, loc, x, x);
  AddOp::create(b, loc, x, x, 4).setScale(6);
  AddOp::create(b, loc, ValueRange{x, x},
                b.getNamedAttr("scale", b.getI32IntegerAttr(8)));
  AddOp::Properties properties;
  properties.setScale(b.getI32IntegerAttr(9));
  AddOp::create(b, loc, x.getType(), ValueRange{x, x}, properties);
  PairOp::create(b, loc, x);
  PropertiesOp::create(b, loc, 1, 5, IntegerAttr()).setCount(2);
  auto op = AttributesOp::create(b, loc, Speed::Fast, Color::Blue,
                                 b.getStringAttr("a"), true, IntegerAttr(),
                                 IntegerAttr());
  op.removeLabelAttr();
  op.setSize(3);
  op->setAttr("speed", SpeedAttr::get(&context, Speed::Slow));
  context.getLoadedDialect<Probe>()->getWeightAttrHelper().setAttr(
      op, b.getI8IntegerAttr(1));
  show(*module);
}

void splitBuilder(MLIRContext &context) {
  OpBuilder b(&context);
  OperationState state(b.getUnknownLoc(), "p.keys");
  KeysOp::build(b, state, TypeRange(), ValueRange(),
                {b.getNamedAttr("size", b.getI32IntegerAttr(1)),
                 b.getNamedAttr("other", b.getUnitAttr())});
  outs() << state.attributes.getDictionary(&context) << '\n';
}

void effectParameters(MLIRContext &context) {
  OpBuilder b(&context);
  Block block;
  Value x = block.addArgument(b.getI32Type(), b.getUnknownLoc());
  b.setInsertionPointToEnd(&block);
  SmallVector<MemoryEffects::EffectInstance> effects;
  PairOp::create(b, b.getUnknownLoc(), x).getEffects(effects);
  outs() << effects.front().getParameters() << '\n';
}

void includes(MLIRContext &) {
#ifdef PROBE_INCLUDED
  outs() << "Included.h is included\n";
#endif
}

void adaptor(MLIRContext &context) {
  PropertiesOp::Properties properties;
  properties.count = 0;
  PropertiesOp::Adaptor adaptor(ValueRange(), DictionaryAttr::get(&context),
                                properties);
  outs() << succeeded(adaptor.verify(UnknownLoc::get(&context))) << ' '
         << adaptor.getStep() << '\n';
}

void enums(MLIRContext &) {
  Access both = Access::Read | Access::Write;
  outs() << stringifyAccess(both) << ' ' << both << ' ' << ~both << ' '
         << bitEnumClear(both, Access::Read) << ' ' << Color::Blue << ' '
         << getMaxEnumValForSpeed() << '\n';
  for (StringRef text : {"read", "write | read", "None", "", "red"})
    outs() << symbolizeAccess(text).has_value()
           << symbolizeColor(text).has_value() << ' ';
  outs() << llvm::DenseMap<Color, int>{{Color::Red, 1}}.lookup(Color::Red);
}

void compoundAssignment(MLIRContext &) {
  auto assign = [](auto &a) -> decltype(void(a |= a)) {};
  outs() << std::is_invocable_v<decltype(assign), Access &> << '\n';
}

struct TextPrinter : AsmPrinter {
  raw_ostream &getStream() const override { return outs(); }
};

void leadingSpace(MLIRContext &context) {
  TextPrinter printer;
  outs() << '"';
  WordAttr::get(&context, 1).print(printer);
  outs() << "\"\n";
}

struct FloatModel : Sized::ExternalModel<FloatModel, Float32Type> {
  int getBits(Type) const { return 32; }
};

void typeInterfaces(MLIRContext &context) {
  Float32Type::attachInterface<FloatModel>(context);
  for (Type type :
       {Type(Float32Type::get(&context)),
        Type(BoxType::get(&context, IntegerType::get(&context, 4), 3))})
    outs() << cast<Sized>(type).getBits() << ' '
           << cast<Sized>(type).getAlignment() << '\n';
}

void pass(MLIRContext &) {
  std::unique_ptr<Pass> pass = makePass();
  outs() << pass->getName() << ' ' << pass->getArgument() << " \""
         << pass->getDescription() << "\" ";
  pass->printAsTextualPipeline(outs());
}

} // namespace

ArrayRef<Step> probe::steps() {
  // The verdict expects the members first and the version last.
  static const Step all[] = {
      {"members", reportMembers},
      {"builders", builders},
      {"adaptor-checks-properties", adaptor},
      {"split-builders", splitBuilder},
      {"effect-parameters", effectParameters},
      {"outputs-include-headers", includes},
      {"dialects-register-ops", [](MLIRContext &) { outs() << hadOps; }},
      {"enums", enums},
      {"enum-compound-assignment", compoundAssignment},
      {"no-leading-space", leadingSpace},
      {"type interfaces", typeInterfaces},
      {"passes", pass},
      {"version", [](MLIRContext &) { outs() << LLVM_VERSION_MAJOR; }},
  };
  return all;
}
