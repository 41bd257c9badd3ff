#include "Driver.h"

using namespace mlir;

#if LLVM_VERSION_MAJOR < 22
template <> struct mlir::FieldParser<APInt> {
  static FailureOr<APInt> parse(AsmParser &parser) {
    APInt value;
    if (parser.parseInteger(value))
      return failure();
    return value;
  }
};
#endif

namespace mlir::AttributeTrait {
template <class T> struct Twice : TraitBase<T, Twice> {};
} // namespace mlir::AttributeTrait

namespace t::detail {
struct ManualTypeStorage : TypeStorage {
  using KeyTy = int;
  ManualTypeStorage(int n) : n(n) {}
  bool operator==(int key) const { return key == n; }
  static ManualTypeStorage *construct(TypeStorageAllocator &allocator, int n) {
    return new (allocator.allocate<ManualTypeStorage>())
        ManualTypeStorage(n);
  }
  int n;
};
} // namespace t::detail

static ParseResult parseNegated(AsmParser &parser, int &n) {
  if (parser.parseInteger(n))
    return failure();
  n = -n;
  return success();
}
static void printNegated(AsmPrinter &printer, int n) { printer << -n; }

static ParseResult parseSum(AsmParser &parser, int &n, int &a, int b) {
  if (parser.parseInteger(n))
    return failure();
  n += a + b;
  return success();
}
static void printSum(AsmPrinter &printer, int n, int a, int b) {
  printer << n - a - b;
}

static OptionalParseResult parsePlus(AsmParser &parser, int &n) {
  if (parser.parseOptionalPlus())
    return std::nullopt;
  return parser.parseInteger(n);
}
static void printPlus(AsmPrinter &printer, int n) { printer << '+' << n; }

static ParseResult parseRank(AsmParser &parser, int &n, ShapedType type) {
  int rank = type.hasRank() ? type.getRank() : 0;
  return parseSum(parser, n, rank, 0);
}
static void printRank(AsmPrinter &printer, int n, ShapedType type) {
  printSum(printer, n, type.hasRank() ? type.getRank() : 0, 0);
}

namespace mlir {
static AsmPrinter &operator<<(AsmPrinter &printer, std::optional<int> n) {
  return printer << *n;
}
} // namespace mlir

#include "Defs.dialect.h.inc"
#include "Defs.enum.h.inc"
#define GET_ATTRDEF_CLASSES
#include "Defs.attrdef.h.inc"
#define GET_TYPEDEF_CLASSES
#include "Defs.typedef.h.inc"

#include "Defs.dialect.cpp.inc"
#include "Defs.enum.cpp.inc"
#define GET_ATTRDEF_CLASSES
#include "Defs.attrdef.cpp.inc"
#define GET_TYPEDEF_CLASSES
#include "Defs.typedef.cpp.inc"

#ifdef WITH_REPAIRS
#include "Probe.inc"
#endif

using namespace t;

void TDialect::initialize() {
  addAttributes<
#define GET_ATTRDEF_LIST
#include "Defs.attrdef.cpp.inc"
      >();
  addTypes<
#define GET_TYPEDEF_LIST
#include "Defs.typedef.cpp.inc"
      >();
  registerDynamicAttr(DynamicAttrDefinition::get(
      "dynamic", this, [](auto, auto) { return success(); }));
  registerDynamicType(DynamicTypeDefinition::get(
      "dynamic", this, [](auto, auto) { return success(); }));
}

using EmitError = function_ref<InFlightDiagnostic()>;

LogicalResult PairAttr::verify(EmitError emitError, int first,
                               unsigned second) {
  if (first < int(second))
    return success();
  return emitError() << "out of order";
}

PairAttr PairAttr::get(MLIRContext *context, StringRef text) {
  return get(context, 0, unsigned(text.size()));
}

LogicalResult VecType::verify(EmitError emitError, unsigned size, Type,
                              ColorAttr) {
  if (size)
    return success();
  return emitError() << "empty";
}

OpAsmAliasResult NamedAttr::getAlias(raw_ostream &os) const {
  os << "named" << thrice();
  return OpAsmAliasResult::FinalAlias;
}

t::impl::Secret *t::impl::Secret::construct(AttributeStorageAllocator &allocator,
                                            KeyTy &&key) {
  return new (allocator.allocate<Secret>()) Secret(std::get<0>(key));
}

int ManualType::getN() const { return getImpl()->n; }

Type ManualType::parse(AsmParser &parser) {
  int n;
  if (parser.parseLess() || parser.parseInteger(n) || parser.parseGreater())
    return {};
  return get(parser.getContext(), n);
}

void ManualType::print(AsmPrinter &printer) const {
  printer << '<' << getN() << '>';
}

#ifdef WITH_REPAIRS
#include "Repairs.dialect.h.inc"
#define GET_ATTRDEF_CLASSES
#include "Repairs.attrdef.h.inc"
#define GET_TYPEDEF_CLASSES
#include "Repairs.typedef.h.inc"

// As with mlir-tblgen, each output defines functions of these names.
#define generatedAttributeParser parseRepairedAttribute
#define generatedAttributePrinter printRepairedAttribute
#define generatedTypeParser parseRepairedType
#define generatedTypePrinter printRepairedType
#include "Repairs.dialect.cpp.inc"
#define GET_ATTRDEF_CLASSES
#include "Repairs.attrdef.cpp.inc"
#define GET_TYPEDEF_CLASSES
#include "Repairs.typedef.cpp.inc"

void r::RDialect::initialize() {
  addAttributes<
#define GET_ATTRDEF_LIST
#include "Repairs.attrdef.cpp.inc"
      >();
}
#endif

void harness::registerDialects(DialectRegistry &registry) {
  registry.insert<TDialect>();
#ifdef WITH_REPAIRS
  registry.insert<r::RDialect>();
#endif
}

static harness::Inspector subElements(
    "sub-elements", harness::Inspector::VerifiedIR,
    [](ModuleOp module, raw_ostream &os) {
      AttrTypeReplacer replacer;
      replacer.addReplacement(
          [](Float32Type type) { return IntegerType::get(type.getContext(), 32); });
      for (Operation &op : module) {
        op.getAttrDictionary().walk([&](Attribute attr) { os << attr << '\n'; },
                                    [&](Type type) { os << type << '\n'; });
        os << replacer.replace(op.getAttrDictionary()) << '\n';
      }
    });

static harness::Scenario builders("builders", [](MLIRContext &context,
                                                 raw_ostream &os) {
  Builder b(&context);
  Location loc = b.getUnknownLoc();
  auto error = [&] { return emitError(loc); };
  for (Attribute attr : std::initializer_list<Attribute>{
           PairAttr::get(&context, 1, 2u), PairAttr::get(&context, 'a'),
           PairAttr::get(&context, 'a', true), PairAttr::get(b.getIndexAttr(4)),
           PairAttr::get(&context, StringRef("abc")),
           PairAttr::getChecked(error, &context, 2, 1u),
           PairAttr::getChecked(error, &context, 'b'),
           PairAttr::getChecked(error, b.getIndexAttr(0)),
           PairAttr::getChecked(loc, &context, 3, 3u),
           WidenedAttr::get(&context, 500), WidenedAttr::get(&context, 5, 2),
           SingleAttr::get(&context)})
    os << attr << '\n';
  // The constraints of the parameters come before verify.
  os << VecType::getChecked(error, &context, 0u, Type(b.getF32Type()), ColorAttr())
     << VecType::getChecked(error, &context, 0u, Type(b.getI1Type()), ColorAttr())
     << PairAttr::name << PairAttr::dialectName << PairAttr::getMnemonic()
     << HiddenAttr::name << VecType::name;
});

static harness::Scenario storage("storage", [](MLIRContext &context,
                                               raw_ostream &os) {
  auto stored = [&](std::string text, std::vector<int64_t> numbers,
                    unsigned width) {
    std::vector<Type> types(numbers.size(), IndexType::get(&context));
    return StoredAttr::get(&context, text, numbers, types, APInt(width, 1));
  };
  std::string text(40, 'x');
  StoredAttr first = stored(text, {1, 2}, 8);
  for (StoredAttr other : {stored(text, {1, 2}, 8), stored(text, {1, 2}, 16),
                           stored(text, {2, 1}, 8), stored("y", {1, 2}, 8)})
    os << (first == other) << ' ' << other << '\n';
  os << first.getText() << first.getNumbers()[1] << first.getTypes()[0]
     << first.getWide().getBitWidth() << '\n'
     << HiddenAttr::get(&context, 4).getImpl()->n
     << std::get<0>(ColorAttr::get(&context, Color::Blue).getImpl()->getAsKey())
     << cast<TypedAttr>(TaggedAttr::get(&context, 1, IndexType::get(&context)))
            .getType();
});
