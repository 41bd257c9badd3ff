#include "Ops.h"

using namespace mlir;
using namespace outer::t;

static int doubled(int value) { return 2 * value; }
static bool isNarrow(Type type) { return type.isInteger(1) || type.isF32(); }
static bool isEven(Attribute value) {
  return !cast<IntegerAttr>(value).getValue()[0];
}

#include "Interfaces.cpp.inc"

#define GET_OP_CLASSES
#include "Ops.cpp.inc"

void BuildersOp::build(OpBuilder &builder, OperationState &state,
                       StringAttr label, Value input,
                       function_ref<int(int, int)> combine,
                       ArrayRef<int> addends) {
  build(builder, state, input.getType(), input,
        combine ? combine(addends[0], addends[1]) : addends.size(), label);
}

void BuildersOp::build(OpBuilder &builder, OperationState &state,
                       std::unique_ptr<int> &&owned, Value input) {
  build(builder, state, input, owned ? *owned : 0);
}

void OnlyCustomOp::build(OpBuilder &, OperationState &state, Value input) {
  state.addOperands(input);
}

ParseResult OnlyCustomOp::parse(OpAsmParser &parser, OperationState &state) {
  OpAsmParser::UnresolvedOperand input;
  return failure(parser.parseOperand(input) ||
                 parser.parseOptionalAttrDict(state.attributes) ||
                 parser.resolveOperand(input, parser.getBuilder().getI32Type(),
                                       state.operands));
}

void OnlyCustomOp::print(OpAsmPrinter &printer) {
  printer << ' ' << getInput();
  printer.printOptionalAttrDict((*this)->getAttrs());
}

// The remarks show when, and how often, each verifier runs.
LogicalResult VerifiedOp::verify() {
  if (getSize() == 0)
    return emitOpError("is empty");
  if (getSize() == 2)
    mlir::emitRemark(UnknownLoc::get(getContext()), "verify");
  return success();
}

LogicalResult VerifiedOp::verifyRegions() {
  if (getBody().getNumArguments() != 0 || getSize() > 2)
    return emitOpError("has a bad body");
  return success();
}

OpFoldResult ConstantOp::fold(FoldAdaptor adaptor) {
  return adaptor.getValueAttr();
}

OpFoldResult AddOp::fold(FoldAdaptor adaptor) {
  auto lhs = dyn_cast_or_null<IntegerAttr>(adaptor.getLhs());
  auto rhs = dyn_cast_or_null<IntegerAttr>(adaptor.getRhs());
  if (!lhs || !rhs)
    return {};
  return IntegerAttr::get(getType(), lhs.getValue() + rhs.getValue());
}

template <typename Op>
static LogicalResult mark(Op op, PatternRewriter &rewriter) {
  if (op->hasAttr("visited"))
    return failure();
  rewriter.modifyOpInPlace(
      op, [&] { op->setAttr("visited", rewriter.getUnitAttr()); });
  return success();
}

void AddOp::getCanonicalizationPatterns(RewritePatternSet &patterns,
                                        MLIRContext *) {
  patterns.add(mark<AddOp>);
}

LogicalResult ForwardOp::fold(FoldAdaptor,
                              SmallVectorImpl<OpFoldResult> &results) {
  if (getInputs().empty() || getInputs().getTypes() != getResultTypes())
    return failure();
  llvm::append_range(results, getInputs());
  return success();
}

LogicalResult ForwardOp::canonicalize(ForwardOp op, PatternRewriter &rewriter) {
  return mark(op, rewriter);
}

void OwnEffectsOp::getEffects(
    SmallVectorImpl<MemoryEffects::EffectInstance> &effects) {
  effects.emplace_back(MemoryEffects::Read::get(), Scratch::get());
}

Speculation::Speculatability OwnEffectsOp::getSpeculatability() {
  return Speculation::Speculatable;
}

SuccessorOperands BranchOp::getSuccessorOperands(unsigned) {
  return SuccessorOperands(getValuesMutable());
}

Block *BranchOp::getSuccessorForOperands(ArrayRef<Attribute>) {
  return getTarget();
}

uint32_t MeasuredOp::getSize() { return 3; }
int MeasuredOp::weigh(int scale, const Type &) { return scale * 5; }
StringRef MeasuredOp::getScaleName() { return "kitchen"; }
int MeasuredOp::getTare() { return 7; }

void OwnNamesOp::getAsmResultNames(OpAsmSetValueNameFn setName) {
  setName(getB(), "mine");
}

StringRef OwnNamesOp::getDefaultDialect() { return "t"; }

LogicalResult HidingOp::verify() {
  return getCount() == 0u ? emitOpError("counts nothing") : success();
}

LogicalResult HidingOp::verifyRegions() {
  return getCount() == 2u ? emitOpError("counts two") : success();
}

OpFoldResult HidingOp::fold(FoldAdaptor adaptor) {
  return adaptor.getCountAttr();
}

void HidingOp::getCanonicalizationPatterns(RewritePatternSet &patterns,
                                           MLIRContext *) {
  patterns.add(mark<HidingOp>);
}

ParseResult HidingOp::parse(OpAsmParser &parser, OperationState &state) {
  state.addTypes(parser.getBuilder().getI32Type());
  return failure(parser.parseKeyword("hidden") ||
                 parser.parseOptionalAttrDict(state.attributes));
}

void HidingOp::print(OpAsmPrinter &printer) {
  printer << " hidden";
  printer.printOptionalAttrDict((*this)->getAttrs());
}
