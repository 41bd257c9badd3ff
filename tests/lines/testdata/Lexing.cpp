#include "dialect-decls.inc"
#define GET_OP_CLASSES
#include "op-decls.inc"

static_assert(t::CommentsOp::one + t::DirectivesOp::one == t::JoinedOp::two);

void leaveOutDefaults(mlir::OpBuilder &builder, mlir::OperationState &state) { t::WithinLineOp::build(builder, state); }
