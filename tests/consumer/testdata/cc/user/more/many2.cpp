#include "base/Heavy.h"
int many3() { return heavy; }
