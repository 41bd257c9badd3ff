include "Base.td"
def Mode : I32Enum<"Mode", "", [I32EnumCase<"Fast", 0>]>;
