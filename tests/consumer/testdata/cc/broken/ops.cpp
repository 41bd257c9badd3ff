#include "dialect/Ops.h"
