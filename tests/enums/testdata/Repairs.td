// Enums for which mlir-tblgen's code is wrong, or does not compile.
include "mlir/IR/EnumAttr.td"

let cppNamespace = "::repaired" in {
def Text : I32EnumAttr<"Text", [{a "summary"
  of two lines \}], [I32EnumAttrCase<"Quote", 0, "a\"b">, I32EnumAttrCase<"Tab", 1, "\\t">, I32EnumAttrCase<"Line", 2, "a\nb">]>;
def Implicit : I32EnumAttr<"Implicit", "implicit", [I32EnumAttrCase<"A", -1>, I32EnumAttrCase<"B", -1>]>;
def Large : IntEnum<"Large", "large", [I64EnumCase<"Big", 0x100000000>], 64>;
def Top : I64BitEnumAttr<"Top", "top", [I64BitEnumAttrCaseBit<"Low", 0>, I64BitEnumAttrCaseBit<"High", 63>]>;
def Narrow : I64BitEnumAttr<"Narrow", "narrow", [I64BitEnumAttrCaseBit<"Low", 0>]>;

defvar X = I32BitEnumAttrCaseBit<"X", 0>;
defvar Y = I32BitEnumAttrCaseBit<"Y", 1>;
def Aliased : I32BitEnumAttr<"Aliased", "aliased", [X, Y, I32BitEnumAttrCaseBit<"Z", 0>, I32BitEnumAttrCaseGroup<"All", [X, Y]>]>;
def Unnamed : I32BitEnumAttr<"Unnamed", "unnamed", [X, I32BitEnumAttrCase<"Four", 4>]> { let printBitEnumPrimaryGroups = 1; }
}
