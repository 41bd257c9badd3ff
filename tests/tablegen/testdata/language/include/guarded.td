// A guard makes a second reading, and a cycle, harmless.
#ifndef GUARDED_TD
#define GUARDED_TD
include "guarded.td"
def FromGuarded;
#define SET_BY_INCLUDE
#endif // GUARDED_TD
