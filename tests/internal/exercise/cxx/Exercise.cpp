#include "Exercise.h"
#include "Driver.h"

using namespace mlir;
using namespace exercise;
using harness::Inspector;

Run::Run(Operation *op, raw_ostream &os)
    : op(op), os(os), builder(op),
      locatedBuilder(NameLoc::get(builder.getStringAttr("implicit")), op) {}

Run::~Run() { replaceCopy(nullptr); }

Operation *Run::replaceCopy(Operation *next) {
  if (lastCopy)
    lastCopy->erase();
  return lastCopy = next;
}

Operation *Run::copy() { return replaceCopy(op->clone()); }

Operation *Run::emptiedCopy() {
  OperationState bare(op->getLoc(), op->getName());
  return replaceCopy(Operation::create(bare));
}

void Run::showCopy(const char *label) {
  show(label, lastCopy->getOperands());
  os << lastCopy->getRawDictionaryAttrs()
     << lastCopy->getPropertiesAsAttribute()
     << (lastCopy->hashProperties() == op->hashProperties())
     << op->getName().compareOpProperties(op->getPropertiesStorage(),
                                          lastCopy->getPropertiesStorage())
     << '\n';
}

OperationState &Run::newState() {
  return state.emplace(op->getLoc(), op->getName());
}

void Run::showBuilt(const char *label) {
  showCreated(builder.create(*state), label);
}

void Run::showCreated(Operation *created, const char *label) {
  os << label << ": " << created->getLoc()
     << (created->getNextNode() == op ? " " : " misplaced ");
  harness::printGeneric(created, os);
  created->erase();
}

void Run::printEntity(Value value) {
  if (!value)
    os << "null";
  else if (auto argument = dyn_cast<BlockArgument>(value))
    os << "argument " << argument.getArgNumber();
  else
    os << "result " << cast<OpResult>(value).getResultNumber();
}

void Run::printEntity(Region *region) {
  os << "region " << region->getRegionNumber();
}

void Run::printEntity(Block *block) {
  os << "block "
     << std::distance(block->getParent()->begin(), block->getIterator());
}

Type exercise::typeOf(Value value) { return value ? value.getType() : Type(); }

SmallVector<ValueRange> exercise::groups(OperandRangeRange ranges) {
  return {ranges.begin(), ranges.end()};
}

void exercise::grow(MutableOperandRange range, Operation *source) {
  if (source->getNumOperands() > 0)
    range.append(source->getOperand(0));
}

void exercise::grow(MutableOperandRangeRange ranges, Operation *source) {
  if (!ranges.empty())
    grow(ranges.back(), source);
}

void exercise::clear(MutableOperandRange range) { range.clear(); }

void exercise::clear(MutableOperandRangeRange ranges) {
  if (!ranges.empty())
    ranges.front().clear();
}

static llvm::StringMap<Steps> &stepsByOp() {
  static llvm::StringMap<Steps> all;
  return all;
}

void exercise::addSteps(StringRef opName, Steps steps) {
  stepsByOp()[opName] = steps;
}

template <Steps::Step Steps::*step>
static void runOnEachOp(ModuleOp module, raw_ostream &os) {
  module.walk([&](Operation *op) {
    auto found = stepsByOp().find(op->getName().getStringRef());
    if (found == stepsByOp().end())
      return;
    Run run(op, os);
    (found->second.*step)(run);
  });
}

/// A builder that takes a list of attributes aborts if it cannot convert one
/// that has the name of a property.
static void rebuildUnlessShadowed(ModuleOp module, raw_ostream &os) {
  WalkResult shadowed = module.walk([](Operation *op) {
    if (auto properties =
            dyn_cast_or_null<DictionaryAttr>(op->getPropertiesAsAttribute()))
      for (NamedAttribute attribute : op->getRawDictionaryAttrs())
        if (properties.contains(attribute.getName()))
          return WalkResult::interrupt();
    return WalkResult::advance();
  });
  if (!shadowed.wasInterrupted())
    runOnEachOp<&Steps::rebuild>(module, os);
}

static Inspector inspectors[] = {
    {"accessors", Inspector::VerifiedIR, runOnEachOp<&Steps::read>},
    {"adaptors", Inspector::VerifiedIR, runOnEachOp<&Steps::readAdaptors>},
    {"builders", Inspector::VerifiedIR, rebuildUnlessShadowed},
    {"setters", Inspector::VerifiedIR, runOnEachOp<&Steps::change>},
    {"verify-adaptors", Inspector::ParsedIR,
     runOnEachOp<&Steps::verifyAdaptors>},
};
