// Each way in which an op's parts can be laid out, for which mlir-tblgen's Python is right.
include "mlir/IR/OpBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/Interfaces/InferTypeOpInterface.td"

def Base : Dialect { let name = "base"; }
def Other : Dialect { let name = "other"; }
class Base_Op<string mnemonic, dag operands = (ins), dag values = (outs), list<Trait> traits = []> : Op<Base, mnemonic, traits> {
  let arguments = operands;
  let results = values;
}

def Mode : I64EnumAttr<"Mode", "how to round", [I64EnumAttrCase<"up", 0>, I64EnumAttrCase<"None", 7, "none">, I64EnumAttrCase<"type", 8>]>;
def Read : I32BitEnumCaseBit<"read", 0>;
def Write : I32BitEnumCaseBit<"write", 3>;
def Access : I32BitEnum<"Access", "", [I32BitEnumCaseNone<"never">, Read, Write, BitEnumCaseGroup<"all", [Read, Write]>]> {
  let separator = ", ";
}
def AccessAttr : EnumAttr<Base, Access, "access"> { let assemblyFormat = "`<` $value `>`"; }
def Other_AccessAttr : EnumAttr<Other, Access, "other_access">;
def NamedWrapper : OptionalAttr<AccessAttr>;

#ifdef MLIR23
include "mlir/Bindings/Python/PythonBindings.td"
def : PythonTypeName<"::base::Handle", "_ods_ir.Handle">;
def : PythonAttrType<"AccessAttr", "int">;
#endif
def Handle : Type<CPred<"true">, "handle", "::base::Handle">;

def Other_SkippedOp : Op<Other, "skipped">;
def Base_EmptyOp : Base_Op<"empty"> {
  let description = [{
    A text with a \ and "quotes".

        An indented line.
  }];
}
def Base_AttrsOp : Base_Op<"attrs.of-all", (ins I1Attr:$IOBit, UnitAttr:$isFast, OptionalAttr<AccessAttr>:$access, Mode:$mode,
    NamedWrapper:$wrapped, DefaultValuedAttr<I64Attr, "1">:$x2Y, DictionaryAttr:$in, FloatElementsAttr<32>:$loc, I64ElementsAttr:$type,
    ConfinedAttr<DefaultValuedOptionalAttr<StrAttr, "\"\"">, []>:$name_ods, Handle:$handle, I32Prop:$native)> {
  DerivedAttr derived = DerivedAttr<"int", "return 1;">;
}
def Base_UnnamedOp : Base_Op<"0unnamed", (ins I32, Variadic<I32>), (outs AnyType, AnyType)>;
def Base_UnnamedResultOp : Base_Op<"if", (ins), (outs AnyType)>;
def Base_Same : Base_Op<"Same", (ins AnyType:$x), (outs AnyType:$y, AnyType:$z), [SameOperandsAndResultType]>;
def Base_SameListOp : Base_Op<"same_list", (ins Variadic<AnyType>:$x), (outs AnyType:$y), [SameOperandsAndResultType]>;
def Base_DerivedOp : Base_Op<"derived", (ins TypeAttr:$of), (outs AnyType:$y), [FirstAttrDerivedResultType]>;
def Base_BuildableOp : Base_Op<"buildable", (ins), (outs I32:$y)>;
def Base_InferredOp : Base_Op<"inferred", (ins), (outs Variadic<AnyType>:$y), [InferTypeOpInterface]>;
def Base_OptionalOp : Base_Op<"optional", (ins I32:$a, Optional<F32>:$b, AnyMemRef:$c), (outs Optional<Index>:$d, AnyType:$e)>;
def Base_VariadicOp : Base_Op<"variadic", (ins I32:$a, Variadic<I32>:$b, I32:$c, I32:$d), (outs Variadic<I32>:$e)>;
def Base_EqualOp : Base_Op<"equal", (ins Variadic<I32>:$a, I32:$b, Optional<I32>:$c), (outs I32:$d, Variadic<I32>:$e, Variadic<I32>:$f),
    [SameVariadicOperandSize, SameVariadicResultSize]>;
def Base_SegmentsOp : Base_Op<"segments", (ins Optional<I32>:$a, VariadicOfVariadic<I32, "sizes">:$b, I32:$c, DenseI32ArrayAttr:$sizes),
    (outs Variadic<I32>:$d, I32:$e, Optional<I32>:$f), [AttrSizedOperandSegments, AttrSizedResultSegments]>;
def Base_FlowOp : Base_Op<"flow", (ins), (outs I32:$y)> {
  let regions = (region AnyRegion, AnyRegion:$else, VariadicRegion<AnyRegion>:$CaseBodies);
  let successors = (successor AnySuccessor, VariadicSuccessor<AnySuccessor>:$rest);
}
