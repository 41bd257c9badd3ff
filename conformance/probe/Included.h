// Only the declarations of the ops include this, if they follow cppIncludes.
#pragma once

#define PROBE_INCLUDED
