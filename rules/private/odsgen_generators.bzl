"""The generators that odsgen has. Written by ./dev tidy."""

ODSGEN_GENERATORS = [
    "print-records",
    "dump-json",
]
