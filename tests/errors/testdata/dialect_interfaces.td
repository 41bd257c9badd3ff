// odsgen -gen-dialect-interface-decls
include "mlir/IR/OpBase.td"
// ---
def A : DialectInterface<"A"> { let methods = [InterfaceMethod<"", "int", "f", (ins), "return $_self;">]; }
//                                                                                            ^ have no placeholders
// ---
def A : DialectInterface<"A"> { let methods = [InterfaceMethod<"", "void", "operator()">]; }
