// Macros declare each hook that ODS does not know of.
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
def T : Dialect { let name = "t"; let cppNamespace = "::t"; }
def SyntaxOp : Op<T, "syntax"> { let extraClassDeclaration = "DeclareSyntax()"; }
def FilledOp : Op<T, "filled"> { let extraClassDeclaration = "DeclareDefaults()"; }
def TidyOp : Op<T, "tidy"> { let extraClassDeclaration = "DeclarePatterns()"; }
def RiskyOp : Op<T, "risky", [Pure]> { let extraClassDeclaration = "DeclareRisk()"; }
def LooseOp : Op<T, "loose"> { let results = (outs I32:$r); let extraClassDeclaration = "DeclareLoose()"; }
