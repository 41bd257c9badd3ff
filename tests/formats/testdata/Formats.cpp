// Draws values of the random attributes and types, and prints and parses them.
#include "Driver.h"

#include "mlir/Parser/Parser.h"
#include <random>

using namespace mlir;

// These end in a bracket: nothing keeps the user's last word from what follows.
static ParseResult parseNumber(AsmParser &parser, int &n) {
  return failure(parser.parseLParen() || parser.parseInteger(n) || parser.parseRParen());
}
static OptionalParseResult parsePlus(AsmParser &parser, int &n) {
  if (parser.parseOptionalPlus())
    return std::nullopt;
  return parseNumber(parser, n);
}
static void printPlus(AsmPrinter &printer, int n) { printer << "+(" << n << ')'; }
static ParseResult parseAsk(AsmParser &parser, int &n) {
  return failure(parser.parseQuestion() || parseNumber(parser, n));
}
static void printAsk(AsmPrinter &printer, int n) { printer << "?(" << n << ')'; }

#include "dialect.h.inc"
#include "enum.h.inc"
namespace f {
class PotType;
}
#define GET_ATTRDEF_CLASSES
#include "attrdef.h.inc"
#define GET_TYPEDEF_CLASSES
#include "typedef.h.inc"

#include "dialect.cpp.inc"
#include "enum.cpp.inc"
#define GET_ATTRDEF_CLASSES
#include "attrdef.cpp.inc"
#define GET_TYPEDEF_CLASSES
#include "typedef.cpp.inc"

using namespace f;

void FDialect::initialize() {
  addAttributes<
#define GET_ATTRDEF_LIST
#include "attrdef.cpp.inc"
      >();
  addTypes<
#define GET_TYPEDEF_LIST
#include "typedef.cpp.inc"
      >();
}

void harness::registerDialects(DialectRegistry &registry) {
  registry.insert<FDialect>();
}

namespace {
struct Draw {
  MLIRContext *context;
  Builder b{context};
  std::minstd_rand random{1};

  unsigned below(unsigned count) { return random() / 16 % count; }
  template <class T> T oneOf(std::initializer_list<T> values) { return values.begin()[below(values.size())]; }
  template <class T> SmallVector<T> list(T (Draw::*element)()) {
    SmallVector<T> values(below(4));
    for (T &value : values)
      value = (this->*element)();
    return values;
  }

  int number() { return oneOf({0, 5, -1, 300}); }
  uint8_t byte() { return oneOf({0, 49, 200}); }
  bool flag() { return below(2); }
  std::optional<int> maybe() { return below(3) ? std::optional(number()) : std::nullopt; }
  std::string text() { return oneOf({"", "k", "two \"words\""}); }
  Color color() { return Color(below(3)); }
  Bits bits() { return Bits(below(4)); }
  IntegerType integerType() { return b.getIntegerType(oneOf({1, 32})); }
  PotType pot() { return PotType::get(context, number()); }
  Type type() {
    return oneOf<Type>({integerType(), b.getNoneType(), b.getFunctionType({}, b.getF32Type()), BareType::get(context), pot()});
  }
  BoxAttr box() { return BoxAttr::get(context, number()); }
  CupAttr cup() { return CupAttr::get(context, number()); }
  StringAttr string() { return below(3) ? b.getStringAttr(text()) : StringAttr::get(text(), type()); }
  FlatSymbolRefAttr symbol() { return FlatSymbolRefAttr::get(context, "s"); }
  Attribute attr() {
    return oneOf<Attribute>({b.getI32IntegerAttr(number()), string(), symbol(), b.getUnitAttr(), b.getArrayAttr({}),
                             b.getDenseI8ArrayAttr({1}), BareAttr::get(context), box(), cup(), TypeAttr::get(type())});
  }
};

Attribute wrap(Type type) { return TypeAttr::get(type); }
Attribute wrap(Attribute attr) { return attr; }

// The parameters, in a form that owes nothing to the format.
template <class T> void dump(raw_ostream &os, const T &value) { os << value << ';'; }
void dump(raw_ostream &os, uint8_t value) { os << int(value) << ';'; }
void dump(raw_ostream &os, Bits value) { os << int(value) << ';'; }
template <class T> void dump(raw_ostream &os, const ArrayRef<T> &values) {
  for (const T &value : values)
    dump(os, value);
  os << '|';
}

struct Class {
  Attribute (*draw)(Draw &);
  void (*dump)(raw_ostream &, Attribute, Type);
};

const Class classes[] = {
#include "Classes.inc"
};
} // namespace

// Each line has "kept" or "lost", and the text.
static harness::Scenario values("values", [](MLIRContext &context, raw_ostream &os) {
  ScopedDiagnosticHandler quiet(&context, [](Diagnostic &) {});
  Draw draw{&context};
  for (const Class &next : classes) {
    for (int i = 0; i < VALUES; ++i) {
      Attribute value = next.draw(draw);
      std::string text;
      llvm::raw_string_ostream(text) << value;
      harness::GuardedText source("\"x.op\"() {a = " + text + "} : () -> ()");
      auto module = parseSourceString<ModuleOp>(source, &context);
      os << (module && module->getBody()->front().getAttr("a") == value ? "kept " : "lost ") << text << '\n';
    }
  }
});

static harness::Inspector parameters("parameters", harness::Inspector::ParsedIR, [](ModuleOp module, raw_ostream &os) {
  for (Operation &op : module)
    if (Attribute value = op.getAttr("a"))
      for (const Class &next : classes)
        next.dump(os, value, isa<TypeAttr>(value) ? cast<TypeAttr>(value).getValue() : Type());
});
