// Each thing that has documentation, in text that mlir-tblgen gets right.
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "mlir/Pass/PassBase.td"

def D : Dialect {
  let name = "d";
  let cppNamespace = "::my::d";
  let summary = "  a dialect ";
  let description = [{
    First
      second

    third
  }];
}

def Other : Dialect {
  let name = "other";
  let description = "It places its own\n [TOC]\ntable of contents.";
}

def Color : I32EnumAttr<"Color", "a color", [I32EnumAttrCase<"Red", 0, "red">, I32EnumAttrCase<"Blue", 5>]> {
  let description = "Few colors.";
}
def Bits : I32BitEnum<"Flags", "flags", [I32BitEnumCaseNone<"none">, I32BitEnumCaseBit<"high_bit", 3>]>;
def Empty : I32Enum<"Empty", "", []>;
def FlagsAttr : EnumAttr<D, Bits, "flags">;

def Described : DialectType<D, CPred<"true">, "dialect type"> { let description = "  More."; }
def Noted : DialectAttr<D, CPred<"true">, "dialect attribute"> { let description = "More\n lines."; }
def Number : TypeParameter<"int", "a number"> { let syntax = "decimal"; }

def T1 : TypeDef<D, "Zed"> {
  let mnemonic = "zed";
  let summary = "zed type";
  let description = [{ One line. }];
  let parameters = (ins Number:$a, StringRefParameter<"a string">:$b, AnyType:$t, ArrayRefParameter<"int">:$list);
  let assemblyFormat = "`<` struct(params) `>`";
}
def T2 : TypeDef<D, "Bare"> { let mnemonic = "bare"; }
def T3 : TypeDef<D, "Unnamed"> { let typeName = "d.unnamed"; let parameters = (ins "int":$a); }
def T4 : TypeDef<Other, "Custom"> { let mnemonic = "custom"; let hasCustomAssemblyFormat = 1; }

def A1 : AttrDef<D, "At"> {
  let mnemonic = "at";
  let description = "Described.";
  let parameters = (ins "int":$a, AttributeSelfTypeParameter<"self">:$type, EnumParameter<Color>:$color);
  let assemblyFormat = "`<` $a $color `>`";
}

def Methods : OpInterface<"WithMethods"> {
  let description = "An interface.";
  let methods = [
    InterfaceMethod<"Needed.", "int", "needed", (ins "int":$a, "Foo *":$b)>,
    StaticInterfaceMethod<"Shared.", "Foo &", "shared", (ins), [{ return foo; }]>,
  ];
}
def Marker : OpInterface<"Marked">;
def Sized : TypeInterface<"SizedType">;
def Valued : AttrInterface<"ValuedAttr">;

def Stack : Resource<"StackResource">;

def D_ZOp : Op<D, "a", [
    Pure, Commutative, DeclareOpInterfaceMethods<Marker>, SameOperandsAndResultType, AllTypesMatch<["x", "r"]>,
    HasParent<"Foo">, SingleBlockImplicitTerminator<"::a::Y">, AttrSizedOperandSegments,
    MemoryEffects<[MemRead<Stack>, MemWrite]>, NativeOpTrait<"Own">, FirstAttrDerivedResultType]> {
  let summary = "does a thing";
  let arguments = (ins
    Arg<I32, "the x", [MemRead]>:$x, Variadic<T1>:$v, Optional<Described>, Color:$color, OptionalAttr<FlagsAttr>:$flags,
    DefaultValuedAttr<I32Attr, "1">:$count, Noted:$noted, OptionalAttr<A1>:$at, I64Prop:$property);
  let results = (outs Res<I32, "result">:$r, AnyType);
  let regions = (region SizedRegion<1>:$body);
  let successors = (successor AnySuccessor:$dest, VariadicSuccessor<AnySuccessor>);
  DerivedAttr derived = DerivedAttr<"int", "return 1;">;
}

def D_BOp : Op<D, "b"> {
  let arguments = (ins I32:$x);
  let results = (outs I32);
  let assemblyFormat = [{
    $x attr-dict
      `:` type($x)

  }];
}

// A mistake in the C++ does not stand in the way of the documentation.
def D_COp : Op<D, "C"> { let assemblyFormat = "$missing"; let summary = " "; }
def D_G1Op : Op<D, "g1">;

def Group : OpDocGroup { let summary = "Grouped ops"; let description = "# Their heading"; }
let opDocGroup = Group in {
  def D_G3Op : Op<D, "g3"> { let results = (outs I1:$r); }
  def D_G2Op : Op<D, "z">;
}

def Other_XOp : Op<Other, "x">;

def First : Pass<"z-pass", "ModuleOp"> {
  let summary = "a pass";
  let description = "Described.";
  let options = [Option<"a", "a", "int", "1", "one">, ListOption<"b", "longer-b", "int", "two\nlines">];
  let statistics = [Statistic<"s", "num-s", "counted">, Statistic<"n", "n", "">];
}
def Second : Pass<"a-pass">;
