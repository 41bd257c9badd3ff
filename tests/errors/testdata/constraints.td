// odsgen -gen-type-constraint-defs
include "mlir/IR/OpBase.td"
// ---
def A : Type<CPred<"a">> { let cppFunctionName = "isIt"; }
def B : Type<CPred<"b">> { let cppFunctionName = "isIt"; }
//                             ^ duplicate cppFunctionName 'isIt'
// ---
def A : Type<CPred<"a">> { let cppFunctionName = "is it"; }
//                             ^ cannot be the name of a function
// ---
def A : Type<CPred<"$_op.has($_self)">> { let cppFunctionName = "isIt"; }
//  ^ uses '$_op', but a function has only
