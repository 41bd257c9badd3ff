include "PassBase.td"
