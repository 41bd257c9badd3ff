// A dialect with something of everything, in what all supported versions accept.
// To declare a field again sets it where MLIR has it, and does no harm elsewhere.
include "Signs.inc"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/PatternBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "mlir/Pass/PassBase.td"

def Probe : Dialect {
  let name = "p";
  let cppNamespace = "::probe";
  let useDefaultAttributePrinterParser = 1;
  let useDefaultTypePrinterParser = 1;
  let discardableAttrs = (ins "::mlir::IntegerAttr":$weight);
  bit hasInitializer = 1;
  bit useDefaultOperationRegistration = 1;
  bit useStrictPropertiesInAssemblyFormat = 1;
}

let cppNamespace = "::probe" in {
def Color : I32Enum<"Color", "a color", [I32EnumCase<"Red", 0, "red">, I32EnumCase<"Blue", 1, "blue">]>;
def Access : I32BitEnum<"Access", "access", [
  I32BitEnumCaseNone<"None">, I32BitEnumCaseBit<"Read", 0, "read">, I32BitEnumCaseBit<"Write", 1, "write">]>;
def Speed : I32EnumAttr<"Speed", "a speed", [I32EnumAttrCase<"Slow", 0, "slow">, I32EnumAttrCase<"Fast", 1, "fast">]>;
def Pace : I32EnumAttr<"Pace", "a pace", [I32EnumAttrCase<"Slow", 0, "slow">, I32EnumAttrCase<"Fast", 1, "fast">]> {
  let genSpecializedAttr = 0;
}

def Priced : OpInterface<"Priced"> {
  let methods = [
    InterfaceMethod<"", "int", "getPrice", (ins "int":$count)>,
    InterfaceMethod<"", "int", "getTax", (ins), "", "return $_op->getNumOperands();">,
    StaticInterfaceMethod<"", "int", "getUnit", (ins), "", "return 7;">,
  ];
}
def Sized : TypeInterface<"Sized"> {
  let methods = [InterfaceMethod<"", "int", "getBits">, InterfaceMethod<"", "int", "getAlignment", (ins), "", "return 8;">];
}
}

class ProbeAttr<string name, list<Trait> traits = []> : AttrDef<Probe, name, traits> { let mnemonic = !tolower(name); }
def ColorAttr : EnumAttr<Probe, Color, "color"> { let assemblyFormat = "$value"; }
def PaceAttr : EnumAttr<Probe, Pace, "pace"> { let assemblyFormat = "$value"; }
def AccessAttr : EnumAttr<Probe, Access, "access"> { let assemblyFormat = "`<` $value `>`"; }
def RecordAttr : ProbeAttr<"Record"> {
  let parameters = (ins ArrayRefParameter<"int64_t">:$sizes, StringRefParameter<>:$label, DefaultValuedParameter<"int", "3">:$depth);
  let assemblyFormat = "`<` $label `[` $sizes `]` (`,` $depth^)? `>`";
}
def StructAttr : ProbeAttr<"Struct"> {
  let parameters = (ins "int":$id, OptionalArrayRefParameter<"int64_t">:$sizes, OptionalParameter<"::mlir::StringAttr">:$note);
  let assemblyFormat = "`<` struct(params) `>`";
}
def WordAttr : ProbeAttr<"Word"> {
  let parameters = (ins "int":$count);
  let assemblyFormat = "`of` $count";
}
def TintAttr : ProbeAttr<"Tint"> {
  let parameters = (ins OptionalParameter<"std::optional<Color>">:$color);
  let assemblyFormat = "`<` ($color^ `,`)? `end` `>`";
}
def LinesAttr : ProbeAttr<"Lines"> {
  let parameters = (ins "int":$first, "int":$second);
  let assemblyFormat = "`<` $first `,` `\\n` $second `>`";
}
def BoxType : TypeDef<Probe, "Box", [DeclareTypeInterfaceMethods<Sized>]> {
  let mnemonic = "box";
  let parameters = (ins AnyInteger:$element, "unsigned":$count);
  let assemblyFormat = "`<` $count `of` $element `>`";
  let genVerifyDecl = 1;
}

#ifdef HAS_PARTITIONS
def AllOps : Partition<"all_ops">;
#endif
class ProbeOp<string name, list<Trait> traits = []> : Op<Probe, name, traits> {
#ifdef HAS_PARTITIONS
  let partition = AllOps;
#endif
}
def NamedRead : MemRead<DefaultResource> { code parameters = "getOperation()->getName().getIdentifier()"; }
def Included : NativeOpTrait<"IsIdempotent"> { list<string> cppIncludes = ["Included.h"]; }
def AddOp : ProbeOp<"add", [Pure, Commutative, SameOperandsAndResultType, DeclareOpInterfaceMethods<Priced>]> {
  let arguments = (ins AnyInteger:$left, AnyInteger:$right, DefaultValuedAttr<I32Attr, "1">:$scale);
  let results = (outs AnyInteger:$sum);
  let assemblyFormat = "$left `,` $right (`scale` $scale^)? attr-dict `:` type($sum)";
  let hasFolder = 1;
}
def PairOp : ProbeOp<"pair", [AllTypesMatch<["input", "low"]>]> {
  let arguments = (ins Arg<AnyType, "", [NamedRead]>:$input);
  let results = (outs AnyType:$low, I1:$high);
  let assemblyFormat = "$input attr-dict `:` type($input)";
  let hasFolder = 1;
}
def SegmentsOp : ProbeOp<"segments", [AttrSizedOperandSegments]> {
  let arguments = (ins Variadic<I32>:$list, Optional<AnyInteger>:$maybe);
  let results = (outs Variadic<AnyType>:$outputs);
  let assemblyFormat = "`[` $list `]` `(` $maybe `:` type($maybe) `)` attr-dict (`->` type($outputs)^)?";
}
def AttributesOp : ProbeOp<"attributes"> {
  let arguments = (ins Speed:$speed, ColorAttr:$color, OptionalAttr<StrAttr>:$label, UnitAttr:$flag,
                       OptionalAttr<ConfinedAttr<I64Attr, [IntMinValue<1>]>>:$size,
                       OptionalAttr<ConfinedAttr<I32Attr, [AttrConstraint<CPred<"false">, "that is {{1 + 2}} and not">]>>:$never);
  let assemblyFormat = "$speed $color (`label` $label^)? oilist(`flag` $flag | `size` $size | `never` $never) attr-dict-with-keyword";
}
def PropertiesOp : ProbeOp<"properties"> {
  let arguments = (ins ConfinedProp<I64Prop, CPred<"$_self > 0">, "positive">:$count, DefaultValuedProp<I32Prop, "2">:$step,
                       OptionalAttr<I32Attr>:$extra);
  let assemblyFormat = "$count prop-dict attr-dict";
}
def KeysOp : ProbeOp<"keys"> {
  let arguments = (ins OptionalAttr<I32Attr>:$size, UnitAttr:$flag, OptionalAttr<AccessAttr>:$access,
                       UnitProp:$fast, DefaultValuedProp<I32Prop, "0">:$count);
  let assemblyFormat = "prop-dict `end` attr-dict";
}
def IncludingOp : ProbeOp<"including", [Included, SameOperandsAndResultType]> {
  let arguments = (ins AnyType:$input);
  let results = (outs AnyType:$output);
}
def NestOp : ProbeOp<"nest", [NoTerminator]> {
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "$body attr-dict";
}
def JumpOp : ProbeOp<"jump", [Terminator]> {
  let successors = (successor VariadicSuccessor<Successor<CPred<"$_self->getNumArguments() == 0">, "a plain block">>:$targets);
  let assemblyFormat = "`[` $targets `]` attr-dict";
  // Older verifiers call the accessor by this name.
  let extraClassDeclaration = "::mlir::SuccessorRange targets() { return getTargets(); }";
}

def : Pat<(AddOp (AddOp $a, $b, ConstantAttr<I32Attr, "1">), $c, $scale), (AddOp $a, (AddOp $b, $c, $scale), $scale)>;

def Tidy : Pass<"tidy"> {
  let summary = " Tidies ";
  let options = [Option<"level", "level", "int", "2", "How much">, ListOption<"names", "names", "std::string", "Which">];
  let statistics = [Statistic<"seen", "seen", "Ops seen">];
}

#ifdef HAS_BARE_ENUMS
def BareAttr : ProbeAttr<"Bare"> {
  let parameters = (ins EnumAttrParameter<AccessAttr>:$access, EnumAttrParameter<ColorAttr>:$color);
  let assemblyFormat = "`<` struct(params) `>`";
}
def BareOp : ProbeOp<"bare"> {
  let arguments = (ins ColorAttr:$color, AccessAttr:$access);
  let assemblyFormat = "enum($color) `:` enum($access) attr-dict";
}
def SeparatedOp : ProbeOp<"separated"> {
  let arguments = (ins UnitAttr:$flag, OptionalAttr<I32Attr>:$size);
  let assemblyFormat = "oilist<`,`>(`flag` $flag | `size` $size) attr-dict";
}
#endif

#ifdef HAS_SPACED_BITS
def Weather : I32BitEnum<"Weather", "weather", [
    I32BitEnumCaseNone<"Fine", "fine">, I32BitEnumCaseBit<"Cold", 0, "cold">, I32BitEnumCaseBit<"Wet", 1, "wet">]> {
  let cppNamespace = "::probe";
  let separator = " ";
}
def WeatherAttr : EnumAttr<Probe, Weather, "weather"> { let assemblyFormat = "`<` $value `>`"; }
#endif

// These need a generator that is as new as the token type.
def Found { list<string> names = !if(!exists<Type>("Token"), ["Token"], []); }
foreach name = Found.names in {
  defvar token = !cast<Type>(name);
  def RelayOp : ProbeOp<"relay"> {
    let arguments = (ins Optional<token>:$before);
    let results = (outs token:$after);
    let assemblyFormat = "`(` $before `)` attr-dict";
  }
  def EvenAttr : ProbeAttr<"Even", [PredAttrTrait<"the value is even", CPred<"$value % 2 == 0">>]> {
    let parameters = (ins "int":$value);
    let assemblyFormat = "`<` $value `>`";
  }
}
