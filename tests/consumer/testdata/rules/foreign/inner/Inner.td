include "Ours.td"
def Inner;
