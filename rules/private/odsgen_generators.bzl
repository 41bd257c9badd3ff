"""The generators that odsgen has. Written by ./dev tidy."""

ODSGEN_GENERATORS = [
    "print-records",
    "dump-json",
    "gen-dialect-decls",
    "gen-dialect-defs",
    "gen-op-decls",
    "gen-op-defs",
    "gen-rewriters",
]
