using namespace mlir;

ParseResult parseN(AsmParser &, int &, int);
void printN(AsmPrinter &, int, int);
ParseResult parseN(OpAsmParser &, int);
void printN(OpAsmPrinter &, Operation *, int);

#include "dialect-decls.inc"
#include "enum-decls.inc"
#include "op-interface-decls.inc"
#define GET_ATTRDEF_CLASSES
#include "attrdef-decls.inc"
#define GET_OP_CLASSES
#include "op-decls.inc"

#include "enum-defs.inc"
#include "type-constraint-defs.inc"
#define GET_ATTRDEF_CLASSES
#include "attrdef-defs.inc"
#define GET_OP_CLASSES
#include "op-defs.inc"
#include "rewriters.inc"
#define GEN_PASS_DECL
#define GEN_PASS_REGISTRATION
#include "pass-decls.inc"
#include "bytecode.inc"
