// odsgen -gen-bytecode -bytecode-dialect=toy
include "mlir/IR/BytecodeBase.td"
// ---
def A : DialectTypes<"Toy"> { let elems = []; }
//  ^ did you mean 'Toy'
