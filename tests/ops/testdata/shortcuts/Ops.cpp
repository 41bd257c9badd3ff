#include "Driver.h"
#include "Registration.h"
#include "mlir/IR/Threading.h"
#include "mlir/Parser/Parser.h"

using namespace mlir;
using namespace outer::t;

/// Takes a string with ops in it, and keeps their generic form.
static ParseResult parseInner(OpAsmParser &parser, StringAttr &inner) {
  std::string text, generic;
  if (parser.parseString(&text))
    return failure();
  auto module = parseSourceString<ModuleOp>(text, parser.getContext());
  if (!module)
    return failure();
  llvm::raw_string_ostream os(generic);
  harness::printGeneric(*module, os);
  inner = parser.getBuilder().getStringAttr(generic);
  return success();
}

static void printInner(OpAsmPrinter &printer, Operation *, StringAttr inner) {
  printer << inner;
}

#define GET_OP_CLASSES
#include "Ops.cpp.inc"

template <class Fill>
static std::string built(MLIRContext &context, Fill fill) {
  Location location = UnknownLoc::get(&context);
  OwningOpRef<ModuleOp> module = ModuleOp::create(location);
  auto builder = ImplicitLocOpBuilder::atBlockEnd(location, module->getBody());
  fill(builder);
  std::string text;
  llvm::raw_string_ostream os(text);
  harness::printGeneric(*module, os);
  module->print(os);
  return text;
}

static void addNumbers(ImplicitLocOpBuilder &builder) {
  for (int round = 0; round < 2; ++round) {
    // The last two agree with 1 in their low bytes.
    for (int64_t n : {0ll, 1ll, 3ll, 15ll, 16ll, 17ll, 257ll, (1ll << 32) + 1})
      NumbersOp::create(builder, uint8_t(n), uint16_t(n), -int32_t(n), n,
                        Speed(n % 2), n % 3 ? Color::Blue : Color::Red);
    DefaultsOp::create(builder, TypeRange(), ValueRange());
    DefaultsOp::create(builder, 16, 0, "other", Speed::Slow, 1);
  }
}

static harness::Scenario contexts("contexts", [](MLIRContext &first,
                                                 raw_ostream &os) {
  os << built(first, addNumbers);
  for (int round = 0; round < 2; ++round) {
    MLIRContext context;
    context.loadDialect<TestDialect>();
    os << built(context, [&](ImplicitLocOpBuilder &builder) {
      addNumbers(builder);
      for (Operation &op : *builder.getBlock())
        for (NamedAttribute attr : op.getAttrs())
          os << (attr.getValue().getContext() == &context);
    });
  }
});

static harness::Scenario effects("effects", [](MLIRContext &context,
                                               raw_ostream &os) {
  os << built(context, [](ImplicitLocOpBuilder &builder) {
    for (currentLevel = 1; currentLevel < 4; ++currentLevel) {
      SerialOp::create(builder, 1);
      DefaultsOp::create(builder, TypeRange(), ValueRange());
    }
    currentLevel = 2;
  });
});

static harness::Scenario foreign("state of another op", [](MLIRContext &context,
                                                           raw_ostream &os) {
  os << built(context, addNumbers);
  OpBuilder builder(&context);
  for (StringRef name : {"t.defaults", "builtin.module", "x.unknown"}) {
    OperationState state(builder.getUnknownLoc(), name);
    NumbersOp::build(builder, state, 1, 2, 3, 4, Speed::Fast, Color::Blue);
    os << NumbersOp::getPropertiesAsAttr(
        &context, state.getOrAddProperties<NumbersOp::Properties>());
  }
});

static harness::Scenario threads("nested parsers on threads", [](MLIRContext &,
                                                                 raw_ostream &os) {
  MLIRContext context;
  context.loadDialect<TestDialect>();
  std::vector<std::string> texts(16);
  parallelFor(&context, 0, texts.size(), [&](size_t i) {
    texts[i] = built(context, [&](ImplicitLocOpBuilder &builder) {
      addNumbers(builder);
      std::string text = "t.outer " + std::to_string(i) +
                         " \"t.outer 20 \\\"\\\" 30\" 40\nt.outer 5 \"\" 6";
      if (failed(parseSourceString(text, builder.getBlock(), &context)))
        llvm::report_fatal_error("the text does not parse");
    });
  });
  for (const std::string &text : texts)
    os << text;
});
