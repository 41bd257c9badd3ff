include "broken/Empty.td"
