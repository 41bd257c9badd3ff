// The dialect that each family of ops is built into. With -DPLAIN its
// attributes are not stored as properties.
#ifndef BASE_TD
#define BASE_TD

include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"

def Test_Dialect : Dialect {
  let name = "t";
  let cppNamespace = "::outer::t";
  let summary = "Every feature of an op";
  let description = [{
    Text with "quotes", a \ backslash and */ the end of a comment.
  }];
  let dependentDialects = ["::outer::NeededDialect"];
  let discardableAttrs = (ins "::mlir::IntegerAttr":$max_depth,
                              "::mlir::StringAttr":$owner);
  let hasCanonicalizer = 1;
  let hasConstantMaterializer = 1;
  let hasNonDefaultDestructor = 1;
  let hasOperationAttrVerify = 1;
  let hasOperationInterfaceFallback = 1;
  let hasRegionArgAttrVerify = 1;
  let hasRegionResultAttrVerify = 1;
  let useDefaultAttributePrinterParser = 1;
  let useDefaultTypePrinterParser = 1;
#ifdef PLAIN
#ifndef MLIR23
  let usePropertiesForAttributes = 0;
#endif
#endif
  let extraClassDeclaration = [{
    static constexpr int answer = 42;
  private:
    void registerOps();
  }];
}

def Needed_Dialect : Dialect {
  let name = "needed";
  let cppNamespace = "outer";
  let isExtensible = 1;
}

class TestOp<string mnemonic, list<Trait> traits = []>
    : Op<Test_Dialect, mnemonic, traits>;

def BoxType : TypeDef<Test_Dialect, "Box"> {
  let mnemonic = "box";
  let parameters = (ins "int":$size);
  let assemblyFormat = "`<` $size `>`";
}

def TokenType : TypeDef<Test_Dialect, "Token"> {
  let mnemonic = "token";
}

def PointAttr : AttrDef<Test_Dialect, "Point"> {
  let mnemonic = "point";
  let parameters = (ins "int":$x, "int":$y);
  let assemblyFormat = "`<` $x `,` $y `>`";
}

let cppNamespace = "::outer::t" in {
  def Color : I32EnumAttr<"Color", "a color", [
    I32EnumAttrCase<"Red", 0, "red">,
    I32EnumAttrCase<"Green", 1, "green">,
    I32EnumAttrCase<"Blue", 5, "blue">
  ]>;

  // Some of the cases cannot be written as keywords.
  def Relation : I64EnumAttr<"Relation", "", [
    I64EnumAttrCase<"Less", 1, "less">,
    I64EnumAttrCase<"AtMost", 2, "<=">,
    I64EnumAttrCase<"Same", 3, "same as">,
    I64EnumAttrCase<"More", 4, "more">
  ]>;

  def Read : I32BitEnumAttrCaseBit<"Read", 0, "read">;
  def Write : I32BitEnumAttrCaseBit<"Write", 1, "write">;
  def Access : I32BitEnumAttr<"Access", "access rights", [
    I32BitEnumAttrCaseNone<"None", "none">, Read, Write,
    I32BitEnumAttrCaseBit<"Run", 2, "run">,
    I32BitEnumAttrCaseGroup<"Edit", [Read, Write], "edit">
  ]>;

  def Signal : I32BitEnumAttr<"Signal", "signals", [
    I32BitEnumAttrCaseBit<"Up", 0, "up">,
    I32BitEnumAttrCaseBit<"Down", 1, "down">
  ]>;

  def Speed : I32Enum<"Speed", "a speed", [
    I32EnumCase<"Slow", 0, "slow">,
    I32EnumCase<"Fast", 1, "fast">
  ]>;

  def Flags : I32BitEnum<"Flags", "some flags", [
    I32BitEnumCaseNone<"None", "none">,
    I32BitEnumCaseBit<"Exact", 0, "exact">,
    I32BitEnumCaseBit<"Wraps", 1, "wraps">
  ]> {
    let separator = ", ";
  }
}

def SpeedAttr : EnumAttr<Test_Dialect, Speed, "speed">;
def FlagsAttr : EnumAttr<Test_Dialect, Flags, "flags"> {
  let assemblyFormat = "`<` $value `>`";
}

#endif
