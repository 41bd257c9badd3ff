#include "base/Common.h"
extern "C" int in_c();
int many1(), many2(), many3(), ownScale(), one();
const char *mode();
int main() {
  __builtin_printf("%d %d %d %d %d %d %s", in_c(), many1() + many2() + many3(), ownScale(), one(), scaled(3), FOR_DEPENDENTS, mode());
}
