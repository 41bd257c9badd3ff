#include "base/Heavy.h"
const char *mode() { return FROM_COPTS; }
