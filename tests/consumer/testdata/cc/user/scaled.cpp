#define SCALE 100
#include "base/Common.h"
int ownScale() { return scaled(1); }
