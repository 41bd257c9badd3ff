include "ours/Modes.td"
