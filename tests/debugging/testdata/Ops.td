include "mlir/IR/OpBase.td"

def TDialect : Dialect {
  let name = "t";
  let cppNamespace = "::t";
}

// The first op gives its name to the code that the two share.
foreach name = ["Abs", "Neg"] in
def name#Op : Op<TDialect, !tolower(name), [Terminator]> {
  let arguments = (ins Variadic<I32>:$inputs);
  let assemblyFormat = "`(` $inputs `)` attr-dict";
  let extraClassDeclaration = "int defined();\nint declared() { return defined(); }";
  let extraClassDefinition = "int $cppClass::defined() { return 0; }";
}
