// Attributes for which mlir-tblgen fails, or writes C++ that does not compile.
include "Base.td"

def R_Dialect : Dialect {
  let name = "r";
  let cppNamespace = "::r";
  let useDefaultAttributePrinterParser = 1;
  let useDefaultTypePrinterParser = 1;
}

class A<string name, dag params, string format, list<Trait> traits = []> : Attribute<R_Dialect, name, params, format, traits>;

def Names : A<"Names", (ins "int":$default, "int":$allocator, I32:$emitError, "unsigned long":$construct), "`<` struct(params) `>`">;
def Wide : A<"Wide", (ins "::llvm::APInt":$n), "`<` $n `>`">;
def List : A<"List", (ins OptionalArrayRefParameter<"int">:$items), "`<` `[` ($items^)? `]` `>`">;
def Mask : A<"Mask", (ins DefaultValuedParameter<"int", "1 | 2">:$bits), "(`<` $bits^ `>`)?">;
def Ordered : A<"Ordered", (ins "int":$a, "int":$b), "`<` params `>`", [PredAttrTrait<[{"a" is less}], CPred<"$a < $b">>]>;
def Inner : ArrayOfAttr<R_Dialect, "Inner", "inner", "int">;
def Outer : A<"Outer", (ins Inner:$inner), "`<` $inner `>`">;
def Unspelled : TypeDef<R_Dialect, "Unspelled"> { let typeName = "r.unspelled"; }
