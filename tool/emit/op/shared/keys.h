// prop-dict as `<name = value, ...>`.
#pragma once

#include "format_enums.h"
#include "mlir/IR/DialectImplementation.h" // the includer has it

namespace mlir {
template <typename T, typename> struct FieldParser;
} // namespace mlir

namespace odsgen {

struct Key {
  unsigned field;
  /// A unit needs no value. The brackets are around a value with commas.
  bool isUnit, isBracketed;
};

template <class Parser, class = void> inline constexpr bool takesComma = false;
template <class Parser>
inline constexpr bool
    takesComma<Parser, decltype(void(Parser::isKeyValueCompositional))> =
        !Parser::isKeyValueCompositional;

/// Whether the type has a parser that reads one value, and leaves a comma.
template <class T, class = void> inline constexpr bool parsesOneValue = false;
template <class T>
inline constexpr bool
    parsesOneValue<T, decltype(void(mlir::FieldParser<T, T>::parse(
                          std::declval<mlir::OpAsmParser &>())))> =
        !takesComma<mlir::FieldParser<T, T>>;

template <class T> bool parseProperty(Parser &p, unsigned index, T &storage) {
  if constexpr (parsesOneValue<T>) {
    auto value = mlir::FieldParser<T, T>::parse(p.in);
    if (succeeded(value))
      storage = std::move(*value);
    return failed(value);
  } else {
    const Field &field = p.field(index);
    Attribute attr;
    return p.in.parseAttribute(attr) ||
           failed(field.property->fromAttr(&storage, attr, [&] {
             return p.in.emitError(p.in.getCurrentLocation())
                    << "invalid value for property " << field.name << ": ";
           }));
  }
}

template <class T, class Print>
void printProperty(mlir::OpAsmPrinter &out, MLIRContext *ctx,
                   const Field &field, const T &storage, Print print) {
  if constexpr (parsesOneValue<T>)
    print(storage);
  else
    out.printAttribute(field.property->toAttr(&storage, ctx));
}

inline bool parseSizes(Parser &p, unsigned index, llvm::SMLoc location) {
  llvm::SmallVector<int32_t> sizes;
  if (p.in.parseCommaSeparatedList(mlir::AsmParser::Delimiter::Square, [&] {
        return p.in.parseInteger(sizes.emplace_back());
      }))
    return true;
  const Field &field = p.field(index);
  if (sizes.size() != field.count)
    return failAt(p, location, "expected % entries for %",
                  {size_t(field.count), field.name});
  setSizes(p.state, p.info, index, sizes);
  return false;
}

using ParseValue = bool (*)(Parser &, unsigned field);

inline bool parseEntry(Parser &p, ArrayRef<Key> keys, char *isSeen,
                       ParseValue parseValue) {
  llvm::SMLoc location = p.in.getCurrentLocation();
  StringRef name;
  if (p.in.parseKeyword(&name))
    return true;
  size_t i = 0;
  while (i < keys.size() && p.field(keys[i].field).name != name)
    ++i;
  bool isUnit = i < keys.size() && keys[i].isUnit;
  if (!isUnit && p.in.parseEqual())
    return true;
  if (i == keys.size() || std::exchange(isSeen[i], true))
    return failAt(p, location, "%unknown property in properties dictionary: %",
                  {keys.empty() ? "" : "duplicate or ", name});
  const Key &key = keys[i];
  const Field &field = p.field(key.field);
  if (isUnit && p.in.parseOptionalEqual())
    return field.attr ? setUnitAttr(p, key.field)
                      : setUnitProperty<bool>(p, key.field);
  if (field.isSegments())
    return parseSizes(p, key.field, location);
  return (key.isBracketed && p.in.parseLSquare()) || parseValue(p, key.field) ||
         (key.isBracketed && p.in.parseRSquare());
}

LLVM_ATTRIBUTE_NOINLINE inline llvm::ParseResult
parseKeys(mlir::OpAsmParser &in, OperationState &state, const OpInfo &info,
          std::initializer_list<Key> list, ParseValue parseValue) {
  Parser p{in, state, info, nullptr};
  void *storage = info.shape.fields.size() ? properties(p) : nullptr;
  ArrayRef<Key> keys(list.begin(), list.size());
  llvm::SmallVector<char> isSeen(keys.size());
  if (!in.parseOptionalLess()) {
    llvm::SMLoc location = in.getCurrentLocation();
    mlir::NamedAttrList entries;
    if (in.parseOptionalAttrDict(entries))
      return llvm::failure();
    // The older form is a dictionary between the angle brackets.
    if (location != in.getCurrentLocation()) {
      mlir::DictionaryAttr dict = entries.getDictionary(in.getContext());
      auto emit = [&] {
        return in.emitError(location) << "invalid properties " << dict << ": ";
      };
      return llvm::failure(
          in.parseGreater() ||
          failed(setPropertiesFromParsedAttr(storage, dict, emit, info.shape)));
    }
    for (bool isFirst = true; in.parseOptionalGreater(); isFirst = false)
      if ((!isFirst && in.parseComma()) ||
          parseEntry(p, keys, isSeen.data(), parseValue))
        return llvm::failure();
  }
  for (size_t i = 0; i < keys.size(); ++i) {
    const Field &field = p.field(keys[i].field);
    if (!isSeen[i] && (field.flags & Required || field.isSegments()))
      return mlir::emitError(state.location,
                             "properties dictionary is missing required ")
             << (field.attr ? "attribute: " : "property: ") << field.name;
  }
  return llvm::success();
}

struct KeyPrinter {
  mlir::OpAsmPrinter &out;
  ArrayRef<StringRef> elided;
  bool isOpen = false;

  /// Prints what comes before a value, unless the name is elided.
  LLVM_ATTRIBUTE_NOINLINE bool start(StringRef name, bool hasValue) {
    if (llvm::is_contained(elided, name))
      return false;
    out.getStream() << (std::exchange(isOpen, true) ? ", " : " <") << name
                    << (hasValue ? " = " : "");
    return true;
  }

  void printSizes(ArrayRef<int32_t> sizes) {
    llvm::interleaveComma(sizes, out.getStream() << '[');
    out.getStream() << ']';
  }

  void printCase(Attribute attr, const EnumSyntax &syntax, bool isBracketed) {
    out.getStream() << (isBracketed ? "[" : "");
    odsgen::printCase(out, attr, syntax);
    out.getStream() << (isBracketed ? "]" : "");
  }

  void finish() { out.getStream() << (isOpen ? ">" : ""); }
};

} // namespace odsgen
