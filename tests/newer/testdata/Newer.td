include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def N_Dialect : Dialect {
  let name = "n";
  let cppNamespace = "::n";
  let useDefaultOperationRegistration = 1;
  let useDefaultAttributePrinterParser = 1;
}

// It has the format of older versions, and nothing to initialise.
def Lax_Dialect : Dialect {
  let name = "lax";
  let cppNamespace = "lax";
  let useStrictPropertiesInAssemblyFormat = 0;
  let useDefaultOperationRegistration = 1;
  let hasInitializer = 0;
}

defvar bitCases = [I32BitEnumCaseNone<"none">, I32BitEnumCaseBit<"hot", 0>, I32BitEnumCaseBit<"wet", 1>];
let cppNamespace = "::n" in {
  def Milk : I32Enum<"Milk", "a milk", [I32EnumCase<"oat", 0>, I32EnumCase<"Whole", 1, "full fat">]>;
  def Bars : I32BitEnum<"Bars", "bars", bitCases> { let separator = " | "; }
  def Commas : I32BitEnum<"Commas", "commas", bitCases> { let separator = ", "; }
  def Spaces : I32BitEnum<"Spaces", "spaces", bitCases> { let separator = " "; }
  def Quoted : I32BitEnum<"Quoted", "quoted", bitCases> { let printBitEnumQuoted = 1; }
}

let cppIncludes = ["Attrs.h"] in {
  def MilkAttr : EnumAttr<N_Dialect, Milk, "milk">;
  def BarsAttr : EnumAttr<N_Dialect, Bars, "bars">;
  def CommasAttr : EnumAttr<N_Dialect, Commas, "commas">;
  def SpacesAttr : EnumAttr<N_Dialect, Spaces, "spaces">;
  def QuotedAttr : EnumAttr<N_Dialect, Quoted, "quoted">;
}

def N_OrderAttr : AttrDef<N_Dialect, "Order"> {
  let mnemonic = "order";
  let parameters = (ins EnumAttrParameter<MilkAttr>:$milk, EnumAttrParameter<BarsAttr>:$bars, MilkAttr:$plain);
  let assemblyFormat = "`<` struct(params) `>`";
}

def Formats : Partition<"formats">;
def Rest : Partition<"Rest">;

class FormatOp<string name, dag args, string format, list<Trait> traits = []> : Op<N_Dialect, name, traits> {
  let partition = Formats;
  let arguments = args;
  let assemblyFormat = format;
}

def N_StrictOp : FormatOp<"strict", (ins I32Attr:$z, OptionalAttr<I32Attr>:$a), "$z (`a` $a^)? attr-dict">;
def N_MilkOp : FormatOp<"milk", (ins MilkAttr:$x, OptionalAttr<MilkAttr>:$y), "enum($x) (enum($y)^)? `end` attr-dict">;
def N_BitsOp : FormatOp<"bits", (ins BarsAttr:$a, CommasAttr:$b, SpacesAttr:$c, QuotedAttr:$d),
                        "enum($a) `:` enum($b) `:` enum($c) `end` enum($d) attr-dict">;
def N_MoreOp : FormatOp<"more", (ins CommasAttr:$a, OptionalAttr<I32Attr>:$b), "enum($a) (`,` $b^)? attr-dict">;
def N_ClausesOp : FormatOp<"clauses", (ins OptionalAttr<I32Attr>:$a, UnitAttr:$b, Optional<I32>:$c),
                           "oilist<`,`>(`a` $a | `b` $b | `c` `(` $c `)`) attr-dict">;
def N_ListsOp : FormatOp<"lists", (ins Variadic<I32>:$a, UnitAttr:$b), "oilist<`,`>(`a` $a | `b` $b) attr-dict">;

def Pair : Property<"::llvm::SmallVector<int32_t>", "a pair"> {
  let interfaceType = "::llvm::SmallVector<int32_t>";
  let defaultValue = "::llvm::SmallVector<int32_t>()";
  let hashProperty = "::llvm::hash_combine_range($_storage)";
  let readFromMlirBytecode = "";
  let writeToMlirBytecode = "";
}

def N_KeysOp : FormatOp<"keys", (ins I32Attr:$bound, DefaultValuedAttr<I64Attr, "5">:$z, UnitAttr:$flag, OptionalAttr<SymbolNameAttr>:$name,
                                     OptionalAttr<AnyAttr>:$any, OptionalAttr<MilkAttr>:$milk, OptionalAttr<CommasAttr>:$commas,
                                     OptionalAttr<QuotedAttr>:$quoted, UnitProp:$fast, DefaultValuedProp<I64Prop, "0">:$count,
                                     EnumProp<Spaces>:$spaces, Pair:$pair), "$bound prop-dict attr-dict">;
def N_SizesOp : FormatOp<"sizes", (ins Variadic<I32>:$a, Variadic<I32>:$b, I32Attr:$k), "operands prop-dict attr-dict `:` type(operands)",
                         [AttrSizedOperandSegments]>;
def N_ResultsOp : FormatOp<"results", (ins Optional<I32>:$a, Variadic<I32>:$b, OptionalProp<I64Prop>:$maybe),
                           "(`a` $a^)? (`b` $b^)? prop-dict attr-dict `:` type(results)", [AttrSizedOperandSegments, AttrSizedResultSegments]> {
  let results = (outs Variadic<I32>:$x, Variadic<I32>:$y);
}
def N_EmptyOp : FormatOp<"empty", (ins), "prop-dict `end` attr-dict">;
def N_NoKeysOp : FormatOp<"no_keys", (ins I32Attr:$k), "$k prop-dict `end` attr-dict">;

def Marked : NativeOpTrait<"Marked"> { let cppIncludes = ["Marked.h", "mlir/Interfaces/SideEffectInterfaces.h"]; }
def Tagged : Resource<"::mlir::SideEffects::DefaultResource"> { let parameters = "getTagAttr()"; }

let partition = Rest in {
  def N_EffectOp : Op<N_Dialect, "effect", [MemoryEffects<[MemWrite<Tagged>]>, Marked]> {
    let arguments = (ins Arg<I32, "", [MemRead<Tagged>]>:$value, StrAttr:$tag, DefaultValuedAttr<I32Attr, "3">:$size);
  }
  def Lax_PlainOp : Op<Lax_Dialect, "plain"> {
    let arguments = (ins I32Attr:$k);
    let assemblyFormat = "attr-dict";
  }
}
