#include "Ops.h"

using namespace mlir;

// The directives are static, and take the types that real dialects name.
using Operand = OpAsmParser::UnresolvedOperand;
using Delimiter = AsmParser::Delimiter;

static ParseResult parseTag(OpAsmParser &parser, StringAttr &tag) {
  std::string text;
  if (parser.parseKeywordOrString(&text))
    return failure();
  tag = parser.getBuilder().getStringAttr(text);
  return success();
}
static void printTag(OpAsmPrinter &printer, Operation *, StringAttr tag) {
  printer.printKeywordOrString(tag.getValue());
}

static ParseResult parseMaybeTag(OpAsmParser &parser, StringAttr &tag) {
  return parser.parseOptionalPlus() ? ParseResult(success())
                                    : parseTag(parser, tag);
}
static void printMaybeTag(OpAsmPrinter &printer, Operation *op,
                          StringAttr tag) {
  if (tag)
    printTag(printer << "+", op, tag);
}

static ParseResult parseOperands(OpAsmParser &parser, Operand &one,
                                 std::optional<Operand> &maybe,
                                 SmallVectorImpl<Operand> &many) {
  return failure(parser.parseOperand(one) ||
                 (succeeded(parser.parseOptionalComma()) &&
                  parser.parseOperand(maybe.emplace())) ||
                 parser.parseOperandList(many, Delimiter::Square));
}
static void printOperands(OpAsmPrinter &printer, Operation *, Value one,
                          Value maybe, OperandRange many) {
  printer << one;
  if (maybe)
    printer << ", " << maybe;
  printer << " [" << many << "]";
}

static ParseResult parseTypeList(OpAsmParser &parser,
                                 SmallVectorImpl<Type> &types) {
  return parser.parseCommaSeparatedList(Delimiter::Square, [&] {
    return parser.parseType(types.emplace_back());
  });
}
static void printTypeList(OpAsmPrinter &printer, Operation *, TypeRange types) {
  printer << "[" << types << "]";
}

static ParseResult parseTypes(OpAsmParser &parser, Type &one, Type &maybe,
                              SmallVectorImpl<Type> &many) {
  return failure(
      parser.parseType(one) ||
      (succeeded(parser.parseOptionalComma()) && parser.parseType(maybe)) ||
      parseTypeList(parser, many));
}
static void printTypes(OpAsmPrinter &printer, Operation *op, Type one,
                       Type maybe, TypeRange many) {
  printer << one;
  if (maybe)
    printer << ", " << maybe;
  printTypeList(printer << " ", op, many);
}

static ParseResult parseGroups(OpAsmParser &parser,
                               SmallVectorImpl<SmallVector<Operand>> &groups,
                               SmallVectorImpl<SmallVector<Type>> &types) {
  while (succeeded(parser.parseOptionalStar()))
    if (parser.parseOperandList(groups.emplace_back()) ||
        parseTypeList(parser, types.emplace_back()))
      return failure();
  return success();
}
static void printGroups(OpAsmPrinter &printer, Operation *op,
                        OperandRangeRange groups, const TypeRangeRange &types) {
  for (auto [group, groupTypes] : llvm::zip(groups, types))
    printTypeList(printer << "* " << group, op, groupTypes);
}

static ParseResult parseRepeat(OpAsmParser &parser, int count, Type type,
                               MLIRContext *) {
  for (Type found; count > 0; --count)
    if (parser.parseType(found) || found != type)
      return parser.emitError(parser.getNameLoc(), "expected ") << type;
  return success();
}
static void printRepeat(OpAsmPrinter &printer, Operation *, int count,
                        Type type, MLIRContext *) {
  for (; count > 0; --count)
    printer << type << ' ';
}

static ParseResult parseDictionary(OpAsmParser &parser, NamedAttrList &list) {
  return parser.parseOptionalAttrDict(list);
}
static void printDictionary(OpAsmPrinter &printer, Operation *,
                            DictionaryAttr dictionary) {
  printer.printOptionalAttrDict(dictionary.getValue(), {"tag", "maybe"});
}

static ParseResult
parseRegions(OpAsmParser &parser, Region &body,
             SmallVectorImpl<std::unique_ptr<Region>> &rest) {
  if (parser.parseRegion(body))
    return failure();
  while (succeeded(parser.parseOptionalPlus()))
    if (parser.parseRegion(*rest.emplace_back(new Region)))
      return failure();
  return success();
}
static void printRegions(OpAsmPrinter &printer, Operation *, Region &body,
                         MutableArrayRef<Region> rest) {
  printer.printRegion(body);
  for (Region &region : rest)
    (printer << " + ").printRegion(region);
}

static ParseResult parseSuccessors(OpAsmParser &parser, Block *&target,
                                   SmallVectorImpl<Block *> &others) {
  if (parser.parseSuccessor(target))
    return failure();
  while (succeeded(parser.parseOptionalPlus()))
    if (parser.parseSuccessor(others.emplace_back()))
      return failure();
  return success();
}
static void printSuccessors(OpAsmPrinter &printer, Operation *, Block *target,
                            SuccessorRange others) {
  printer << target;
  for (Block *other : others)
    printer << " + " << other;
}

/// Reads a number that must equal one computed from earlier elements.
static ParseResult parseChecksum(OpAsmParser &parser, size_t expected) {
  size_t found = 0;
  if (parser.parseInteger(found))
    return failure();
  if (found != expected)
    return parser.emitError(parser.getNameLoc(), "expected ") << expected;
  return success();
}

static ParseResult parseCountBlocks(OpAsmParser &parser, Region &body,
                                    ArrayRef<Block *> others) {
  return parseChecksum(parser, body.getBlocks().size() + others.size());
}
static void printCountBlocks(OpAsmPrinter &printer, Operation *, Region &body,
                             SuccessorRange others) {
  printer << body.getBlocks().size() + others.size();
}

static ParseResult parseEcho(OpAsmParser &parser, IntegerAttr tag,
                             ArrayRef<Operand> many, Type one,
                             ArrayRef<Type> types, NamedAttrList &attributes) {
  return parseChecksum(parser, tag.getValue().isZero() + many.size() +
                                   one.isF32() + types.size() +
                                   bool(attributes.get("note")));
}
static void printEcho(OpAsmPrinter &printer, Operation *, IntegerAttr tag,
                      OperandRange many, Type one, TypeRange types,
                      DictionaryAttr attributes) {
  printer << tag.getValue().isZero() + many.size() + one.isF32() +
                 types.size() + attributes.contains("note");
}

static ParseResult parseSameAs(OpAsmParser &parser, Type model, Type &type) {
  type = model;
  return parser.parseOptionalKeyword("same") ? parser.parseType(type)
                                             : ParseResult(success());
}
static void printSameAs(OpAsmPrinter &printer, Operation *, Type model,
                        Type type) {
  if (model == type)
    printer << "same";
  else
    printer << type;
}

static ParseResult parsePresence(OpAsmParser &parser,
                                 std::optional<Operand> maybe, Type type) {
  return parseChecksum(parser, maybe.has_value() + bool(type));
}
static void printPresence(OpAsmPrinter &printer, Operation *, Value maybe,
                          Type type) {
  printer << bool(maybe) + bool(type);
}

static OptionalParseResult
parseLeading(OpAsmParser &parser, std::optional<Operand> &value, Type &type) {
  if (parser.parseOptionalStar())
    return std::nullopt;
  return failure(parser.parseOperand(value.emplace()) ||
                 parser.parseColonType(type));
}
static void printLeading(OpAsmPrinter &printer, Operation *, Value value,
                         Type type) {
  printer << "* " << value << " : " << type;
}

#define GET_OP_CLASSES
#include "Ops.cpp.inc"
