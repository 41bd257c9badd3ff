include "mlir/IR/OpBase.td"
def T : Dialect { let name = "t"; let cppNamespace = "::t"; }
class O<string name, list<Trait> traits, dag operands, string format> : Op<T, name, traits> {
  let arguments = operands;
  let assemblyFormat = format;
}
def HalvesOp : O<"halves", [SameVariadicOperandSize], (ins Variadic<I32>:$a, Variadic<F32>:$b), "$a `,` $b attr-dict">;
def TypesOp : O<"types", [AttrSizedOperandSegments], (ins Optional<AnyType>:$a, Optional<AnyType>:$b),
                "$a $b attr-dict `:` `[` type($a) `]` type($b)">;
def ListsOp : O<"lists", [AttrSizedOperandSegments], (ins Variadic<AnyType>:$a, Variadic<AnyType>:$b),
                "$a `,` $b attr-dict `:` `(` type($a) `)` `(` type($b) `)`">;
def SquareOp : O<"square", [], (ins OptionalAttr<I64ArrayAttr>:$a, Variadic<I32>:$b), "$a (`[` $b^ `]`)? attr-dict">;
def PassengerOp : O<"passenger", [], (ins I32:$x, Optional<I32>:$a, OptionalAttr<StrAttr>:$b), "$x (`(` $a^ $b `)`)? attr-dict">;
def RegionsOp : O<"regions", [], (ins I32:$a), "$bodies `,` $a attr-dict"> { let regions = (region VariadicRegion<AnyRegion>:$bodies); }
def ResultsOp : O<"results", [SameVariadicResultSize], (ins), "type($a) `,` type($b) attr-dict"> {
  let results = (outs Variadic<AnyType>:$a, Variadic<AnyType>:$b);
}
def AssignOp : O<"assign", [], (ins Variadic<I32>:$a), "($a^ `=`)? attr-dict">;
