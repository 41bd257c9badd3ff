// This brings a second dialect, and its String, NamedAttribute and others.
include "mlir/IR/BuiltinDialectBytecode.td"

def Text : WithGetter<"$_attrType.$_getMember()", String>;
