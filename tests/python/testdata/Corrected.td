// Input for which mlir-tblgen's Python is wrong. corrected.py has what is right.
include "mlir/IR/OpBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/Interfaces/InferTypeOpInterface.td"

def T : Dialect { let name = "t"; }
class T_Op<string mnemonic, dag operands = (ins), dag values = (outs), list<Trait> traits = []> : Op<T, mnemonic, traits> {
  let arguments = operands;
  let results = values;
}

def T_TextOp : T_Op<"quote\"and\\n"> {
  let description = [{
    Say """ or \""" or """"", with \N{x} in C:\new\
      and é, indented "}];
}
def T_None : T_Op<"none">;
def T_KeywordsOp : T_Op<"keywords", (ins I32:$Lambda, I32:$in, I32:$in_, I32:$Loc, I32:$aB, I32:$a_b, I32:$__x)>;
def T_BuiltinsOp : T_Op<"len", (ins I32:$super, Variadic<I32>:$property, I32:$builtins, I32Attr:$isinstance, UnitAttr:$bool),
    (outs Variadic<I32>:$len)>;
def T_ResultOp : T_Op<"result", (ins I32:$result), (outs AnyType)>;
def T_CountOp : T_Op<"count", (ins I32:$num_cases)> { let regions = (region VariadicRegion<AnyRegion>:$cases); }
def T_PropertyOp : T_Op<"property", (ins I32Prop:$native, I32:$x)>;
def T_OptionalResultOp : T_Op<"optional_result", (ins), (outs Optional<I32>:$a, Variadic<I32>:$b), [AttrSizedResultSegments]>;
def T_LateOp : T_Op<"late", (ins Variadic<AnyType>:$a, Optional<AnyType>:$b), (outs AnyType:$c),
    [SameOperandsAndResultType, AttrSizedOperandSegments]>;
def A_TwinOp : T_Op<"twin.op"> { let cppNamespace = "a"; }
def B_TwinOp : T_Op<"twin_op"> { let cppNamespace = "b"; }

def Odd : I32EnumAttr<"Odd", "ends in \"", [I32EnumAttrCase<"1D", 0>, I32EnumAttrCase<"None", 1, "a\"b\\n">,
    I32EnumAttrCase<"None_", 2>, I32EnumAttrCase<"mro", 3>, I32EnumAttrCase<"_x_", 4>]>;
def Counted : I32Enum<"Counted", "", [I32EnumCase<"a", -1>, I32EnumCase<"b", -1>]>;
def Wide : I64BitEnumAttr<"Wide", "", [I64BitEnumAttrCaseBit<"low", 0>, BitEnumAttrCaseBase<I64, "pair", 6>, I64BitEnumAttrCaseBit<"top", 63>]>;
def A_Twin : I32Enum<"Twin", "", [I32EnumCase<"a", 0>]> { let cppNamespace = "a"; }
def B_Twin : I32Enum<"Twin", "", [I32EnumCase<"b", 0>]> { let cppNamespace = "b"; }
def Hides : I32Enum<"str", "", [I32EnumCase<"a", 0>]>;
def BracedAttr : EnumAttr<T, Counted, "braced"> { let assemblyFormat = [{ `` `{` `is` `=` $value `}` }]; }
def T_DefaultsOp : T_Op<"defaults", (ins DefaultValuedProp<I32Prop, "-3">:$count, UnitProp:$flag,
    DefaultValuedProp<EnumProp<Counted>, Counted.cppType # "::b">:$which, DefaultValuedProp<I32Prop, "010">:$octal)>;
