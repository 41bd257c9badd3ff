#include "base/Heavy.h"
#include "user/Private.h"
int many1() { return heavy + hidden; }
