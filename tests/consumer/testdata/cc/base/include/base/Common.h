#pragma once
#ifndef SCALE
#define SCALE 1
#endif
static inline int scaled(int x) { return SCALE * x; }
