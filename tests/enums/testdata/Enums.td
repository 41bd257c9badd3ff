// Enums that both generators get right.
include "mlir/IR/EnumAttr.td"

let cppNamespace = "::e::inner" in {
def Color : I32EnumAttr<"Color", "a \\\"color\\\"", [
  I32EnumAttrCase<"Red", 0, "red">, I32EnumAttrCase<"Green", 7, "gr.een$">, I32EnumAttrCase<"Blue", 2>]>;
def Shape : I64EnumAttr<"Shape", "", [
  I64EnumAttrCase<"2D", 1, "2d">, I64EnumAttrCase<"Flat", 3, "flat">, I64EnumAttrCase<"Odd", 4, "a b">,
  I64EnumAttrCase<"Blank", 5, "">]>;
}

let cppNamespace = "e" in {
def Renamed : I32EnumAttr<"Renamed", "renamed", [I32EnumAttrCase<"A", 1, "a">, I32EnumAttrCase<"B", 2, "b">]> {
  let underlyingToSymbolFnName = "fromNumber";
  let stringToSymbolFnName = "fromText";
  let symbolToStringFnName = "toText";
  let symbolToStringFnRetType = "std::string";
  let maxEnumValFnName = "largest";
  let specializedAttrClassName = "OtherAttr";
  let underlyingType = "uint8_t";
}
def Even : I32EnumAttr<"Even", "even", [I32EnumAttrCase<"Zero", 0>, I32EnumAttrCase<"Two", 2>]> {
  let baseAttrClass = ConfinedAttr<I32Attr, [IntMaxValue<2>]>;
}
def Nothing : I32Enum<"Nothing", "nothing", []>;
def Counted : I32Enum<"Counted", "counted", [I32EnumCase<"A", -1>, I32EnumCase<"B", 4>, I32EnumCase<"C", -1>]>;
def Untyped : I32Enum<"Untyped", "untyped", [I32EnumCase<"A", 3>]> { let underlyingType = ""; }

defvar Read = I8BitEnumAttrCaseBit<"Read", 0, "r">;
defvar Write = I8BitEnumAttrCaseBit<"Write", 1, "w">;
defvar Run = I8BitEnumAttrCaseBit<"Run", 3, "x">;
def Access : I8BitEnumAttr<"Access", "access", [
  I8BitEnumAttrCaseNone<"None", "none">, Read, Write, Run,
  I8BitEnumAttrCaseGroup<"Data", [Read, Write], "rw">, I8BitEnumAttrCaseGroup<"Code", [Read, Run], "rx">]> {
  let printBitEnumPrimaryGroups = 1;
  let separator = ", ";
}
def Signs : I16BitEnumAttr<"Signs", "signs", [I16BitEnumAttrCaseBit<"Plus", 0, "+">, I16BitEnumAttrCaseBit<"Word", 2, "word">]>;
def Plain : I32BitEnumAttr<"Plain", "plain", [I32BitEnumAttrCaseBit<"A", 0, "a">, I32BitEnumAttrCaseBit<"B", 1, "b">]> {
  let genSpecializedAttr = 0;
}

defvar Left = I32BitEnumCaseBit<"Left", 0, "left">;
defvar Right = I32BitEnumCaseBit<"Right", 1, "right">;
def Sides : I32BitEnum<"Sides", "sides", [
  I32BitEnumCaseNone<"None", "none">, Left, BitEnumCaseGroup<"Both", [Left, Right], "both">, Right]> {
  let separator = " | ";
}
}

def Global : I64BitEnum<"Global", "global", [I64BitEnumCaseBit<"Low", 1, "low">, I64BitEnumCaseBit<"High", 40, "high">]> {
  let separator = ",";
}
