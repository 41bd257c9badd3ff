#include "Driver.h"

#include "Enums.h.inc"

#include "Enums.cpp.inc"

#ifdef WITH_REPAIRS
#include "Repairs.h.inc"

#include "Repairs.cpp.inc"
#endif

using namespace e;
using namespace e::inner;
using namespace mlir;

static_assert(getMaxEnumValForColor() == 7 && largest() == 2 &&
              getMaxEnumValForNothing() == 0);
static_assert(int(Counted::A) == 0 && int(Counted::C) == 5 &&
              int(Shape::_2D) == 1);
static_assert(std::is_same_v<std::underlying_type_t<Renamed>, uint8_t> &&
              std::is_same_v<std::underlying_type_t<Untyped>, int>);
static_assert(std::is_same_v<decltype(toText(Renamed::A)), std::string>);
static_assert(std::is_same_v<OtherAttr::ValueType, Renamed>);
static_assert((~Access::Read ^ Access::Run) == Access::Write);

namespace {

using Reader = FailureOr<std::string> (*)(AsmParser &);

template <class E> std::string describe(E value) {
  std::string text;
  llvm::raw_string_ostream(text) << uint64_t(value) << ' ' << value;
  return text;
}

template <class E> std::string describe(std::optional<E> value) {
  return value ? describe(*value) : "nothing";
}

template <class T> FailureOr<std::string> read(AsmParser &parser) {
  FailureOr<T> value = FieldParser<T>::parse(parser);
  if (failed(value))
    return failure();
  return describe(*value);
}

/// #e.Color<red> parses as a string with the number and the printed form, and
/// #e.Color<? red> does the same for an optional enum.
struct EnumDialect : Dialect {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(EnumDialect)
  static StringRef getDialectNamespace() { return "e"; }
  EnumDialect(MLIRContext *context)
      : Dialect("e", context, TypeID::get<EnumDialect>()) {
#define ADD(E) readers[#E] = {read<E>, read<std::optional<E>>};
    ADD(Color) ADD(Shape) ADD(Renamed) ADD(Nothing) ADD(Counted) ADD(Access)
    ADD(Signs) ADD(Plain) ADD(Sides) ADD(Global)
#ifdef WITH_REPAIRS
    using namespace repaired;
    ADD(Text) ADD(Top) ADD(Aliased) ADD(Unnamed)
#endif
  }

  Attribute parseAttribute(DialectAsmParser &parser, Type) const override {
    StringRef name;
    if (parser.parseKeyword(&name) || !readers.count(name) || parser.parseLess())
      return {};
    auto [required, optional] = readers.lookup(name);
    auto text = (parser.parseOptionalQuestion() ? required : optional)(parser);
    if (failed(text) || parser.parseGreater())
      return {};
    return StringAttr::get(getContext(), *text);
  }

  llvm::StringMap<std::pair<Reader, Reader>> readers;
};

const char *const texts[] = {
    "",    "red",  "Red",  " red", "gr.een$", "Blue",  "2d",     "a b",
    "a",   "b",    "A",    "C",    "none",    "none,r", "r",     "r,",
    ",r",  "r, w", " x ,rw", "r|w", "+|word", "a|b|a", "both",   "left | right",
    "low", "high,low", "|"};

template <class E>
void convert(raw_ostream &os, std::optional<E> (*fromText)(StringRef)) {
  for (StringRef text : texts) {
    std::optional<E> value = fromText(text);
    if (value)
      os << '\'' << text << "' is " << uint64_t(*value) << ", '"
         << stringifyEnum(*value) << "'\n";
  }
}

template <class E, class Number>
void convert(raw_ostream &os, std::optional<E> (*fromText)(StringRef),
             std::optional<E> (*fromNumber)(Number)) {
  convert(os, fromText);
  llvm::DenseSet<E> seen;
  for (Number n = 0; n < 20; ++n)
    if (std::optional<E> value = fromNumber(n))
      os << describe(*value) << ' ' << seen.insert(*value).second
         << seen.contains(*value) << '\n';
}

harness::Scenario conversions("conversions", [](MLIRContext &,
                                                raw_ostream &os) {
  convert<Color, uint32_t>(os, inner::symbolizeEnum<Color>, symbolizeColor);
  convert<Shape, uint64_t>(os, symbolizeShape, symbolizeShape);
  convert<Renamed, uint8_t>(os, fromText, fromNumber);
  convert<Nothing, uint32_t>(os, symbolizeNothing, symbolizeNothing);
  convert<Access, uint8_t>(os, e::symbolizeEnum<Access>, symbolizeAccess);
  convert<Signs, uint16_t>(os, symbolizeSigns, symbolizeSigns);
  convert<Plain, uint32_t>(os, symbolizePlain, symbolizePlain);
  convert<Sides, uint32_t>(os, symbolizeSides, symbolizeSides);
  convert<Global, uint64_t>(os, ::symbolizeEnum<Global>, symbolizeGlobal);
  convert<Counted>(os, symbolizeCounted);
  convert<Untyped>(os, symbolizeUntyped);
  os << symbolizeUntyped(3u).has_value() << '[' << Color(1) << Shape(0) << ']';
});

#if LLVM_VERSION_MAJOR < 22
// Users have their own, which a generated one would clash with.
Access &operator|=(Access &a, Access b) { return a = a | b; }
Access &operator&=(Access &a, Access b) { return a = a & b; }
Access &operator^=(Access &a, Access b) { return a = a ^ b; }
#endif

harness::Scenario operators("operators", [](MLIRContext &, raw_ostream &os) {
  for (Access a : {Access::None, Access::Read, Access::Data, Access::Code})
    for (Access b : {Access::None, Access::Write, Access::Code}) {
      Access c = a, d = a, e = a;
      for (Access value : {a | b, a & b, a ^ b, ~a, c |= b, d &= b, e ^= b,
                           bitEnumClear(a, b), bitEnumSet(a, b),
                           bitEnumSet(a, b, false)})
        os << describe(value) << ';';
      os << bitEnumContainsAll(a, b) << bitEnumContainsAny(a, b) << '\n';
    }
});

harness::Scenario attributes("attributes", [](MLIRContext &context,
                                              raw_ostream &os) {
  Builder b(&context);
  auto classify = [&](Attribute attr) {
    os << attr << ' ' << isa<ColorAttr>(attr) << isa<ShapeAttr>(attr)
       << isa<OtherAttr>(attr) << isa<EvenAttr>(attr) << isa<AccessAttr>(attr)
       << isa<SignsAttr>(attr) << '\n';
  };
  for (Type type : {b.getI8Type(), b.getI16Type(), b.getI32Type(),
                    b.getI64Type(), b.getIntegerType(32, true)})
    for (int n = -1; n < 13; ++n)
      classify(b.getIntegerAttr(type, n));
  classify(b.getUnitAttr());
  classify(b.getIndexAttr(1));
  classify(ColorAttr::get(&context, Color::Green));
  classify(OtherAttr::get(&context, Renamed::B));
  os << AccessAttr::get(&context, Access::Code).getValue()
     << ShapeAttr::get(&context, Shape::Odd).getValue();
});

#ifdef WITH_REPAIRS
harness::Scenario repairs("repairs", [](MLIRContext &context, raw_ostream &os) {
  using namespace repaired;
  static_assert(getMaxEnumValForLarge() == 0x100000000);
  Builder b(&context);
  os << stringifyText(Text::Tab) << ' '
     << ImplicitAttr::get(&context, Implicit::B) << ' '
     << isa<ImplicitAttr>(b.getI32IntegerAttr(1)) << ' '
     << TopAttr::get(&context, Top::High).getValue() << ' '
     << isa<NarrowAttr>(b.getI64IntegerAttr(0x100000001));
});
#endif

} // namespace

void harness::registerDialects(DialectRegistry &registry) {
  registry.insert<EnumDialect>();
}
