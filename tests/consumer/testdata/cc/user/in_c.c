#include "base/Common.h"
int in_c(void) { int class = 1; return scaled(class); }
