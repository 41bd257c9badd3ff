// Reaches ops as MLIR itself does: through their registration and interfaces.
#include "Driver.h"
#include "Exercise.h"

#include "mlir/Interfaces/DerivedAttributeOpInterface.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"

using namespace mlir;
using exercise::Run;
using harness::Inspector;

static void inherentAttributes(Run &run) {
  Operation *op = run.op;
  OperationName name = op->getName();
  auto emitError = [&] { return op->emitOpError(); };
  run.show("names", name.getAttributeNames());
  run.show("all", op->getAttrDictionary());
  NamedAttrList defaults;
  name.populateDefaultAttrs(defaults);
  run.show("defaults", defaults.getDictionary(op->getContext()));

  SmallVector<StringRef> names = {"unknown", "operand_segment_sizes",
                                  "result_segment_sizes"};
  llvm::append_range(names, name.getAttributeNames());
  Attribute values[] = {run.builder.getI16IntegerAttr(3),
                        run.builder.getDenseI32ArrayAttr({4, 5})};
  for (StringRef attribute : names) {
    run.show(attribute.data(), op->getInherentAttr(attribute));
    for (Attribute value : values) {
      NamedAttrList list;
      list.set(attribute, value);
      run.show("verify", succeeded(name.verifyInherentAttrs(list, emitError)));
      run.copy()->setAttr(attribute, value);
      run.showCopy("set");
    }
    run.copy()->removeAttr(attribute);
    run.showCopy("remove");
  }
}

static void properties(Run &run) {
  Operation *op = run.op;
  auto emitError = [&] { return op->emitOpError(); };
  run.show("has storage", op->getPropertiesStorageSize() > 0);
  Attribute values[] = {op->getPropertiesAsAttribute(),
                        run.builder.getDictionaryAttr({}),
                        run.builder.getUnitAttr()};
  for (Attribute value : values) {
    if (!value)
      continue;
    for (auto make : {&Run::copy, &Run::emptiedCopy}) {
      Operation *copy = (run.*make)();
      run.show("converted",
               succeeded(copy->setPropertiesFromAttribute(value, emitError)));
      run.showCopy("giving");
    }
  }
  if (op->getPropertiesStorageSize() > 0) {
    run.emptiedCopy()->copyProperties(op->getPropertiesStorage());
    run.showCopy("copied");
  }
}

static void effects(Run &run) {
  run.show("speculatable", isSpeculatable(run.op));
  run.show("free of effects", isMemoryEffectFree(run.op));
  SmallVector<MemoryEffects::EffectInstance> all;
  if (auto interface = dyn_cast<MemoryEffectOpInterface>(run.op))
    interface.getEffects(all);
  using namespace MemoryEffects;
  for (EffectInstance &instance : all) {
    Effect *effect = instance.getEffect();
    run.os << isa<Allocate>(effect) << isa<Free>(effect) << isa<Read>(effect)
           << isa<Write>(effect) << ' ' << instance.getResource()->getName()
           << ' ' << instance.getStage() << instance.getEffectOnFullRegion()
           << ' ' << instance.getSymbolRef() << '\n';
    run.show("on", instance.getValue());
    if (auto *operand = instance.getEffectValue<OpOperand *>())
      run.show("through", *operand);
  }
}

template <template <typename> class... Traits> static void traits(Run &run) {
  (run.os << ... << run.op->hasTrait<Traits>()) << '\n';
}

static void interfaces(Run &run) {
  Operation *op = run.op;
  using namespace OpTrait;
  traits<ZeroOperands, OneOperand, VariadicOperands, ZeroResults, OneResult,
         VariadicResults, ZeroRegions, OneRegion, VariadicRegions,
         ZeroSuccessors, OneSuccessor, VariadicSuccessors, OpInvariants,
         IsTerminator, IsCommutative, ConstantLike, SingleBlock, Elementwise,
         AttrSizedOperandSegments, AttrSizedResultSegments,
         InferTypeOpInterface::Trait, BytecodeOpInterface::Trait>(run);
  run.os << isa<BytecodeOpInterface>(op) << isa<OpAsmOpInterface>(op)
         << isa<SymbolOpInterface>(op) << isa<BranchOpInterface>(op)
         << isa<ConditionallySpeculatable>(op)
         << isa<InferShapedTypeOpInterface>(op) << '\n';
  if (auto inference = dyn_cast<InferTypeOpInterface>(op)) {
    SmallVector<Type> types;
    run.show("infers",
             succeeded(inference.inferReturnTypes(
                 op->getContext(), op->getLoc(), op->getOperands(),
                 op->getRawDictionaryAttrs(), op->getPropertiesStorage(),
                 op->getRegions(), types)));
    run.show("inferred", types);
  }
  if (auto derived = dyn_cast<DerivedAttributeOpInterface>(op)) {
    DictionaryAttr all = derived.materializeDerivedAttributes();
    run.show("derived", all);
    run.os << derived.isDerivedAttribute("unknown");
    if (all)
      for (NamedAttribute attribute : all)
        run.os << derived.isDerivedAttribute(attribute.getName());
    run.os << '\n';
  }
}

template <void (*step)(Run &)>
static void runOnEachOp(ModuleOp module, raw_ostream &os) {
  module.getBody()->walk([&](Operation *op) {
    if (!op->isRegistered())
      return;
    Run run(op, os);
    step(run);
  });
}

static void canonicalize(ModuleOp module, raw_ostream &os) {
  RewritePatternSet patterns(module.getContext());
  module.walk([&](Operation *op) {
    op->getName().getCanonicalizationPatterns(patterns, op->getContext());
  });
  os << succeeded(applyPatternsGreedily(module, std::move(patterns)));
  harness::printGeneric(module, os);
}

static Inspector inspectors[] = {
    {"canonicalize", Inspector::VerifiedIR, canonicalize},
    {"effects", Inspector::VerifiedIR, runOnEachOp<effects>},
    {"inherent", Inspector::VerifiedIR, runOnEachOp<inherentAttributes>},
    {"interfaces", Inspector::VerifiedIR, runOnEachOp<interfaces>},
    {"properties", Inspector::VerifiedIR, runOnEachOp<properties>},
};
