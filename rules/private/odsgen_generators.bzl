"""The generators that odsgen has. Written by ./dev tidy."""

ODSGEN_GENERATORS = [
    "print-records",
    "dump-json",
    "gen-dialect-decls",
    "gen-dialect-defs",
    "gen-op-decls",
    "gen-op-defs",
    "gen-rewriters",
    "gen-dialect-doc",
    "gen-op-doc",
    "gen-attrdef-doc",
    "gen-typedef-doc",
    "gen-enum-doc",
    "gen-pass-doc",
    "gen-op-interface-docs",
    "gen-attr-interface-docs",
    "gen-type-interface-docs",
]
