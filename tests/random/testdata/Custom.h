// The custom directives that drawn formats use.
#ifndef RULES_ODS_TESTS_RANDOM_CUSTOM_H
#define RULES_ODS_TESTS_RANDOM_CUSTOM_H

namespace custom {
using namespace mlir;
using Operand = OpAsmParser::UnresolvedOperand;

inline ParseResult parseItem(OpAsmParser &parser, Operand &operand) {
  return parser.parseOperand(operand);
}
inline ParseResult parseItem(OpAsmParser &parser,
                             std::optional<Operand> &operand) {
  Operand parsed;
  OptionalParseResult result = parser.parseOptionalOperand(parsed);
  if (result.has_value())
    operand = parsed;
  return failure(result.has_value() && failed(*result));
}
inline ParseResult parseItem(OpAsmParser &parser,
                             SmallVectorImpl<Operand> &operands) {
  return parser.parseOperandList(operands);
}
inline ParseResult parseItem(OpAsmParser &parser, Type &type) {
  return parser.parseType(type);
}
inline ParseResult parseItem(OpAsmParser &parser, int64_t &property) {
  return parser.parseInteger(property);
}
inline ParseResult parseItem(OpAsmParser &parser, Region &region) {
  return parser.parseRegion(region);
}
inline ParseResult parseItem(OpAsmParser &parser, Block *&successor) {
  return parser.parseSuccessor(successor);
}
template <typename A,
          typename = std::enable_if_t<std::is_base_of_v<Attribute, A>>>
ParseResult parseItem(OpAsmParser &parser, A &attribute) {
  return parser.parseAttribute(attribute);
}

inline void printItem(OpAsmPrinter &printer, Region &region) {
  printer.printRegion(region);
}
inline void printItem(OpAsmPrinter &printer, int64_t property) {
  printer << property;
}
inline void printItem(OpAsmPrinter &printer, Value value) {
  if (value)
    printer << value;
}
inline void printItem(OpAsmPrinter &printer, OperandRange values) {
  printer << values;
}
inline void printItem(OpAsmPrinter &printer, Type type) { printer << type; }
inline void printItem(OpAsmPrinter &printer, Block *successor) {
  printer << successor;
}
inline void printItem(OpAsmPrinter &printer, Attribute attribute) {
  printer << attribute;
}

template <typename... Items>
ParseResult parseBoxed(OpAsmParser &parser, Items &...items) {
  return failure(((parser.parseLSquare() || parseItem(parser, items) ||
                   parser.parseRSquare()) ||
                  ...));
}
template <typename... Items>
void printBoxed(OpAsmPrinter &printer, Operation *, Items &&...items) {
  ((printer << '[', printItem(printer, items), printer << ']'), ...);
}

template <typename Ref>
ParseResult parseEcho(AsmParser &parser, const Ref &, int expected) {
  int number;
  if (parser.parseInteger(number))
    return failure();
  if (number != expected)
    return parser.emitError(parser.getCurrentLocation(), "wrong echo");
  return success();
}
inline void printEcho(AsmPrinter &printer, int, int number) {
  printer << number;
}
template <typename Ref>
void printEcho(OpAsmPrinter &printer, Operation *, const Ref &, int number) {
  printer << number;
}

inline ParseResult parseField(AsmParser &parser, int &value) {
  return parser.parseInteger(value);
}
inline void printField(AsmPrinter &printer, int value) { printer << value; }

} // namespace custom

#endif
