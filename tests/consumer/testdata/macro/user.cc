#if !__has_include("Modes.h.inc")
#error "the output is not under its short name"
#endif
