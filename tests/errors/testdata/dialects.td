// odsgen -gen-dialect-decls
include "mlir/IR/DialectBase.td"
// ---
def A : Dialect { let cppNamespace = "a"; }
//  ^ needs a value for 'name'
// ---
def A : Dialect { let name = "a"; }
def B : Dialect { let name = "b"; }
//  ^ choose one with -dialect
// ---
def A : Dialect { let name = "a"; let discardableAttrs = (ins 1:$x); }
//                                                            ^ C++ type in quotes
