include "lib/Root.td"
include "other/Base.td"
include "other/Made.td"
