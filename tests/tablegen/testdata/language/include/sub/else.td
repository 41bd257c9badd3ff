#ifndef ELSE_TD
#define ELSE_TD
def FirstReading;
#else
def SecondReading;
#endif
