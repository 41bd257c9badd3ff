// Optional parts and lists whose text starts like the text after them.
include "mlir/IR/OpBase.td"
def T : Dialect { let name = "t"; let cppNamespace = "::t"; }
class Form<string name, dag args, string format, list<Trait> traits = []> : Op<T, name, traits> {
  let arguments = args;
  let assemblyFormat = format;
}

def LastOp : Form<"last", (ins Variadic<I32>:$x), "$x attr-dict">;
def ListOp : Form<"list", (ins Variadic<AnyType>:$x, AnyType:$y), "$x `,` $y attr-dict `:` type($x) `,` type($y)">;
def ListsOp : Form<"lists", (ins Variadic<AnyType>:$x, Variadic<AnyType>:$y),
                   "`(` $x `)` `(` $y `)` attr-dict `:` type($x) `,` type($y)", [AttrSizedOperandSegments]>;
def CommaOp : Form<"comma", (ins Variadic<I32>:$x, UnitAttr:$fast), "`(` $x (`,` `fast` $fast^)? `)` attr-dict">;
def NumberOp : Form<"number", (ins OptionalAttr<I32Attr>:$n), "($n^)? attr-dict">;
def ArrayOp : Form<"array", (ins OptionalAttr<DenseI64ArrayAttr>:$a), "($a^)? `[` `x` `]` attr-dict">;
def TextOp : Form<"text", (ins OptionalAttr<StrAttr>:$s, OptionalAttr<F32Attr>:$f), "$s $f attr-dict">;
def InsideOp : Form<"inside", (ins OptionalAttr<I32Attr>:$a, OptionalAttr<StrAttr>:$b), "(`of` $a^ $b)? `end` attr-dict">;
def DictOp : Form<"dict", (ins DictionaryAttr:$d), "attr-dict $d">;
def WordOp : Form<"word", (ins UnitAttr:$u, I32:$x), "(`to` $u^)? `to` $x attr-dict">;
def IndexOp : Form<"index", (ins Optional<AnyType>:$x), "`(` $x `)` type($x) `index` attr-dict">;
def ResultsOp : Form<"results", (ins), "attr-dict `->` type(results)"> { let results = (outs Variadic<AnyType>); }
def BodyOp : Form<"body", (ins), "($body^)? attr-dict", [NoTerminator]> { let regions = (region AnyRegion:$body); }
