// The ops that the patterns match and create. Dialect "o" keeps attributes in the
// attribute dictionary.
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/IR/PatternBase.td"
include "mlir/IR/Properties.td"
include "mlir/Interfaces/InferTypeOpInterface.td"

def P : Dialect { let name = "p"; let cppNamespace = "::p"; }
def O : Dialect {
  let name = "o";
  let cppNamespace = "::p";
#ifndef MLIR23
  let usePropertiesForAttributes = 0;
#endif
}

class Def<Dialect d, string name, dag args, list<Trait> traits = [], dag res = (outs AnyType)>
    : Op<d, name, traits> {
  let arguments = args;
  let results = res;
}

def Low : I32EnumAttrCase<"Low", 0>;
def High : I32EnumAttrCase<"High", 1>;
def Level : I32EnumAttr<"Level", "a level", [Low, High]> { let cppNamespace = "::p"; }

def Un : Def<P, "un", (ins AnyType:$x)>;
def Same : Def<P, "same", (ins AnyType:$x), [SameOperandsAndResultType]>;
def Bin : Def<P, "bin", (ins AnyType:$x, AnyType:$y)>;
def Narrow : Def<P, "narrow", (ins I32Attr:$kind, AnyType:$x, I32:$y), [], (outs I32)>;
def Const : Def<P, "const", (ins AnyAttr:$value), [FirstAttrDerivedResultType]>;
def Attrs : Def<P, "attrs", (ins I32Attr:$req, AnyType:$x, OptionalAttr<StrAttr>:$opt_name,
    DefaultValuedAttr<I64Attr, "3">:$def, UnitAttr:$unit, Level:$level), [], (outs I32)>;
def Props : Def<P, "props", (ins I64Prop:$n, AnyType:$x, StringProp:$text), [], (outs I32)>;
def List : Def<P, "list", (ins Variadic<AnyType>:$rest, AnyType:$last), [], (outs I32)>;
def Groups : Def<P, "groups", (ins Variadic<AnyType>:$a, Optional<AnyType>:$b, Variadic<AnyType>:$c),
    [AttrSizedOperandSegments], (outs I32)>;
def Two : Def<P, "two", (ins AnyType:$x), [], (outs I32, I64)>;
def Many : Def<P, "many", (ins AnyType:$x), [], (outs Variadic<AnyType>, AnyType)>;
def Split : Def<P, "split", (ins AnyType:$x), [AttrSizedResultSegments], (outs Variadic<AnyType>, Optional<AnyType>)>;
def Sink : Def<P, "sink", (ins Variadic<AnyType>:$x), [], (outs)>;
def Own : Def<P, "own", (ins AnyType:$x, I32Attr:$n)> {
  let builders = [OpBuilder<(ins "::mlir::Value":$x, "int":$n), [{
    build($_builder, $_state, x.getType(), x, n + 100);
  }]>];
}
def Old : Def<O, "old", (ins Variadic<AnyType>:$x, I32Attr:$n, OptionalAttr<StrAttr>:$opt), [], (outs I32)>;

def Even : Constraint<CPred<"$0.getInt() % 2 == 0">, "is \"even\"">;
def SameType : Constraint<CPred<"$0.getType() == $1.getType()">, "same type">;
def First : NativeCodeCall<"$0.front()">;
