#include "base/Heavy.h"
int many2() { return heavy; }
