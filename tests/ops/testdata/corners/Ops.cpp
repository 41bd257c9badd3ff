#include "Registration.h"

using namespace mlir;
using namespace outer::t;

static std::string shout(StringRef text) { return text.upper(); }
static int defaultCount() { return 6; }

static ParseResult parseCount(OpAsmParser &parser, OperationState &state) {
  return parser.parseAttribute(
      state.getOrAddProperties<CustomDictionaryOp::Properties>().count);
}
static void printCount(OpAsmPrinter &printer, Operation *,
                       const CustomDictionaryOp::Properties &properties) {
  printer << properties.count;
}

#define GET_OP_CLASSES
#include "Ops.cpp.inc"

LogicalResult SameSizeFormatOp::verifyRegions() {
  return getNumOperands() == 5 ? emitOpError("has five operands") : success();
}
