#include "dialect/Between.h"
int one() { return AddOp::arity(); }
