#include "Registration.h"

using namespace mlir;
using namespace outer::t;

static Attribute spanToAttribute(MLIRContext *context, const Span &span) {
  return Builder(context).getI32IntegerAttr(span.length);
}

// These are static and in the global namespace, so only ordinary lookup from
// the place of the definitions finds them.
static Attribute convertToAttribute(MLIRContext *context, const Weight &value) {
  return mlir::convertToAttribute(context, value.grams);
}
static LogicalResult
convertFromAttribute(Weight &value, Attribute attribute,
                     function_ref<InFlightDiagnostic()> emitError) {
  return mlir::convertFromAttribute(value.grams, attribute, emitError);
}
static void writeToMlirBytecode(DialectBytecodeWriter &writer,
                                const Weight &value) {
  writer.writeSignedVarInt(value.grams);
}
static LogicalResult readFromMlirBytecode(DialectBytecodeReader &reader,
                                          Weight &value) {
  return reader.readSignedVarInt(value.grams);
}

static ParseResult parseDoubled(OpAsmParser &parser, int64_t &value) {
  if (parser.parseInteger(value))
    return failure();
  value /= 2;
  return success();
}
static void printDoubled(OpAsmPrinter &printer, Operation *, int64_t value) {
  printer << value * 2;
}

static ParseResult parseCounted(OpAsmParser &parser, int64_t base,
                                SmallVectorImpl<int64_t> &list) {
  return parser.parseCommaSeparatedList(AsmParser::Delimiter::Paren, [&] {
    ParseResult parsed = parser.parseInteger(list.emplace_back());
    list.back() -= base;
    return parsed;
  });
}
static void printCounted(OpAsmPrinter &printer, Operation *, int64_t base,
                         ArrayRef<int64_t> list) {
  printer << '(';
  llvm::interleaveComma(list, printer,
                        [&](int64_t value) { printer << value + base; });
  printer << ')';
}

#define GET_OP_CLASSES
#include "Ops.cpp.inc"

void OwnEncodingOp::writeProperties(DialectBytecodeWriter &writer) {
  writer.writeSignedVarInt(~getCount());
}

LogicalResult OwnEncodingOp::readProperties(DialectBytecodeReader &reader,
                                            OperationState &state) {
  int64_t inverted = 0;
  LogicalResult read = reader.readSignedVarInt(inverted);
  state.getOrAddProperties<Properties>().count = ~inverted;
  return read;
}

LogicalResult InferredOp::inferReturnTypes(MLIRContext *context,
                                           std::optional<Location>,
                                           Adaptor adaptor,
                                           SmallVectorImpl<Type> &types) {
  types.push_back(IntegerType::get(context, adaptor.getWidth() & 63));
  return success();
}
