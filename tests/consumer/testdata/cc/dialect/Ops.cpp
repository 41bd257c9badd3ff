#include "dialect/Ops.h"
int AddOp::arity() { return 2; }
