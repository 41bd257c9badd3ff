include "Inner.td"
def Outer;
