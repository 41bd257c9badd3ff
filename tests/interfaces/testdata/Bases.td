include "mlir/IR/OpBase.td"

def Named : OpInterface<"Named"> {
  let cppNamespace = "::bases";
  let description = "Comes from another file, and */ another namespace.";
  let methods = [
    InterfaceMethod<"", "std::string", "getLabel", (ins), "", [{ return $_op->getName().stripDialect().str(); }]>,
    StaticInterfaceMethod<"", "int", "getVersion", (ins), "", [{ return 1; }]>,
  ];
  let extraClassDeclaration = [{ std::string getQuoted() { return "'" + getLabel() + "'"; } }];
  let extraSharedClassDeclaration = [{ std::string getTwice() { return $_op.getLabel() + $_op.getLabel(); } }];
}

def NotGeneratedByIncluders : Type<CPred<"undeclared($_self)">> { let cppFunctionName = "isEvenWidth"; }
