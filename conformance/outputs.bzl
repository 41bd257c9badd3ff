"""What is generated from the probe dialect."""

# Each output has its .td file and its flags.
OUTPUTS = {
    "Attrs.cpp.inc": ["Probe.td", "-gen-attrdef-defs"],
    "Attrs.h.inc": ["Probe.td", "-gen-attrdef-decls"],
    "Bytecode.cpp.inc": ["Bytecode.td", "-gen-bytecode", "-bytecode-dialect=Probe"],
    "Dialect.cpp.inc": ["Probe.td", "-gen-dialect-defs"],
    "Dialect.h.inc": ["Probe.td", "-gen-dialect-decls"],
    "Enums.cpp.inc": ["Probe.td", "-gen-enum-defs"],
    "Enums.h.inc": ["Probe.td", "-gen-enum-decls"],
    "OpInterfaces.cpp.inc": ["Probe.td", "-gen-op-interface-defs"],
    "OpInterfaces.h.inc": ["Probe.td", "-gen-op-interface-decls"],
    "Ops.cpp.inc": ["Probe.td", "-gen-op-defs"],
    "Ops.h.inc": ["Probe.td", "-gen-op-decls"],
    "Passes.h.inc": ["Probe.td", "-gen-pass-decls"],
    "Patterns.cpp.inc": ["Probe.td", "-gen-rewriters"],
    "TypeInterfaces.cpp.inc": ["Probe.td", "-gen-type-interface-defs"],
    "TypeInterfaces.h.inc": ["Probe.td", "-gen-type-interface-decls"],
    "Types.cpp.inc": ["Probe.td", "-gen-typedef-defs"],
    "Types.h.inc": ["Probe.td", "-gen-typedef-decls"],
}

# These also take the flags that depend on the MLIR.
OP_OUTPUTS = ["Ops.cpp.inc", "Ops.h.inc"]

# The members of the classes in these are compared.
CLASS_HEADERS = ["Dialect.h.inc", "Attrs.h.inc", "Types.h.inc", "Ops.h.inc"]
