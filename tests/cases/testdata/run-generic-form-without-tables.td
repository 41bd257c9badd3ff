// An op that MLIR's own model registers prints generically too.
include "mlir/IR/OpBase.td"
def T : Dialect { let name = "t"; let cppNamespace = "::t"; }
def PairOp : Op<T, "pair"> { let arguments = (ins OptionalAttr<I32Attr>:$a, OptionalAttr<I32Attr>:$b);
  let assemblyFormat = "(`a` $a^ `b` $b)? attr-dict"; let extraClassDeclaration = "void visit(::mlir::ModuleOp module);"; }
