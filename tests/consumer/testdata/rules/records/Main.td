include "Outer.td"
include "Sibling.td"
include "foreign/Grouped.td"
include "lib/Records.td"
include "records/Used.td"

#ifdef EVERYWHERE
def Everywhere;
#endif
#ifdef EXTRA
def Extra;
#endif
