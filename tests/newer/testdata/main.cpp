// No header of MLIR's comes before the generated files, which must include what they need.
namespace lax {
struct lax; // hides the namespace from what is inside
}
#include "Dialect.h.inc"
#include "Lax.h.inc"
#define GET_OP_CLASSES
#include "Formats.h.inc"
#define GET_OP_CLASSES
#include "Rest.h.inc"

#include "Dialect.cpp.inc"
#include "Enums.cpp.inc"
#include "Lax.cpp.inc"
#define GET_ATTRDEF_CLASSES
#include "Attrs.cpp.inc"
#define GET_OP_CLASSES
#include "Formats.cpp.inc"
#define GET_OP_CLASSES
#include "Rest.cpp.inc"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/Parser/Parser.h"
#include <iostream>

using namespace mlir;

void n::NDialect::initialize() {
  addAttributes<
#define GET_ATTRDEF_LIST
#include "Attrs.cpp.inc"
      >();
}

static std::string text(Operation *op, bool isGeneric) {
  std::string text;
  llvm::raw_string_ostream out(text);
  op->print(out, OpPrintingFlags().useLocalScope().printGenericOpForm(isGeneric));
  return text;
}

static OwningOpRef<ModuleOp> parse(MLIRContext &ctx, const std::string &op) {
  return parseSourceString<ModuleOp>("%0 = \"u.v\"() : () -> i32\n" + op, &ctx);
}

static Operation *last(OwningOpRef<ModuleOp> &module) { return &module->getBody()->back(); }

static void roundTrip(MLIRContext &ctx, const std::string &op) {
  ScopedDiagnosticHandler handler(&ctx, [](Diagnostic &d) { llvm::outs() << cast<FileLineColLoc>(d.getLocation()).getColumn() << ": " << d; });
  if (auto module = parse(ctx, op)) {
    std::string whole = text(*module, false), printed = StringRef(whole).rsplit('\n').first.rsplit('\n').second.ltrim().str();
    llvm::outs() << printed;
    if (auto again = parse(ctx, printed); !again || text(*again, true) != text(*module, true))
      llvm::outs() << " does not read back";
  }
}

static void walk(MLIRContext &ctx) {
  auto module = parse(ctx, "n.sizes %0 <k = 1, operandSegmentSizes = [1, 0]> : i32");
  auto op = cast<n::SizesOp>(last(module));
  Builder b(&ctx);
  n::SizesOp::walkInherentAttrs(&ctx, op.getProperties(), [&](StringRef name, Attribute &attr) {
    llvm::outs() << name << ' ';
    attr = name == "k" ? Attribute(b.getI32IntegerAttr(2)) : b.getDenseI32ArrayAttr({1});
  });
  llvm::outs() << op->getAttrDictionary();
}

static void effects(MLIRContext &ctx) {
  auto module = parse(ctx, "\"n.effect\"(%0) <{tag = \"t\"}> : (i32) -> ()");
  SmallVector<MemoryEffects::EffectInstance> effects;
  cast<n::EffectOp>(last(module)).getEffects(effects);
  for (auto &effect : effects)
    llvm::outs() << effect.getParameters() << (effect.getValue() ? " on a value" : " on the op, ");
}

static void split(MLIRContext &ctx) {
  auto module = parse(ctx, "");
  OpBuilder b(&ctx);
  OperationState state(b.getUnknownLoc(), "n.effect");
  n::EffectOp::build(b, state, TypeRange(), last(module)->getResults(), {b.getNamedAttr("tag", b.getStringAttr("t")), b.getNamedAttr("other", b.getUnitAttr())});
  auto &properties = state.getOrAddProperties<n::EffectOp::Properties>();
  llvm::outs() << properties.tag << ' ' << properties.size << ' ' << state.attributes.getDictionary(&ctx);
}

int main(int argc, char **argv) {
  MLIRContext ctx(MLIRContext::Threading::DISABLED);
  ctx.allowUnregisteredDialects();
  ctx.loadDialect<n::NDialect, lax::LaxDialect>();
  for (std::string input : ArrayRef(argv + 1, argc - 1)) {
    input == "walk" ? walk(ctx) : input == "effects" ? effects(ctx) : input == "split" ? split(ctx) : roundTrip(ctx, input);
    llvm::outs() << '\n';
  }
}
