class Counted { int n = 0; }
include "guarded.td"
include "guarded.td"
include "unguarded.td"
let n = 1 in { include "unguarded.td" }
foreach i = [1, 2] in { include "unguarded.td" }
defset list<Counted> Set = { include "unguarded.td" }
include "sub/else.td"
include "sub/else.td"
def Body {
  include "sub/field.td"
  list<Counted> set = Set;
}

#ifdef SET_BY_INCLUDE
def SawInclude;
#endif
  /* before */ #ifdef FROM_FLAG /* after */ // and after
def SawFlag;
	#ifndef FROM_FLAG
  This is not TableGen: " [{
  #ifdef NESTED
  #else
  #define NEVER
  #endif
	#else
def Nested;
	#endif
#else
def Untaken;
#endif
#ifndef NEVER
def Paste {
  string s = "a"
#definition;
}
#endif
/* Comments /* nest */
#define IN_COMMENT
*/
#ifdef IN_COMMENT
def Wrong;
#endif
