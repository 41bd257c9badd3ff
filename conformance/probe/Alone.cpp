// Where outputs include their own headers, these need nothing before them.
#include "Signs.inc"

#ifdef HAS_INCLUDES
#include "Dialect.h.inc"
#include "Enums.h.inc"
#endif
