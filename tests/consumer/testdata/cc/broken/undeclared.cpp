#include "dialect/Ops.h"
#include "broken/Stray.h"
