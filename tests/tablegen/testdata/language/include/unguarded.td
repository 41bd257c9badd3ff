#ifndef UNGUARDED_TD
#define UNGUARDED_TD
#endif
def : Counted;
