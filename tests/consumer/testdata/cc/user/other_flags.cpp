#include "dialect/Ops.h"
static int printed = __builtin_printf("%d ", char(-1));
