// Types that parsers and builders work out for themselves.
include "Base.td"
include "mlir/IR/BuiltinAttributeInterfaces.td"

def BuildableOp : TestOp<"buildable"> {
  let arguments = (ins I32:$a, Variadic<Index>:$b, TokenType:$token);
  let results = (outs I1:$flag, F32:$value, TokenType:$next);
  let assemblyFormat = "$a `[` $b `]` $token attr-dict";
}

def SameAllOp : TestOp<"same_all", [SameOperandsAndResultType]> {
  let arguments = (ins AnyType:$lhs, AnyType:$rhs, DefaultValuedAttr<I32Attr, "1">:$scale);
  let results = (outs AnyType:$out);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($out)";
}

def SameVariadicOp : TestOp<"same_variadic", [SameOperandsAndResultType]> {
  let arguments = (ins AnyInteger:$first, Variadic<AnyInteger>:$rest);
  let results = (outs AnyInteger:$a, AnyInteger:$b);
  let assemblyFormat = "$first `[` $rest `]` attr-dict `:` type($first)";
}

def SameOnlyVariadicOp : TestOp<"same_only_variadic", [SameOperandsAndResultType]> {
  let arguments = (ins Variadic<AnyType>:$inputs);
  let results = (outs AnyType:$out);
  let assemblyFormat = "operands attr-dict `:` type($out)";
}

def SameOperandsOp : TestOp<"same_operands", [SameTypeOperands]> {
  let arguments = (ins AnyType:$lhs, AnyType:$rhs);
  let results = (outs I1:$out);
  let assemblyFormat = "operands attr-dict `:` type($rhs)";
}

def AllMatchOp : TestOp<"all_match", [AllTypesMatch<["a", "x"]>,
                                      AllTypesMatch<["y", "c", "b"]>]> {
  let arguments = (ins I32Attr:$before, AnyType:$a, AnyType:$b, AnyType:$c);
  let results = (outs AnyType:$x, AnyType:$y);
  let assemblyFormat = "$a $b $c $before attr-dict `:` type($x) `,` type($b)";
}

def ConstantOp : TestOp<"constant", [AllTypesMatch<["value", "out"]>]> {
  let arguments = (ins TypedAttrInterface:$value);
  let results = (outs AnyType:$out);
  let assemblyFormat = "attr-dict $value";
}

def ElementOp : TestOp<"element", [
    TypesMatchWith<"the result is an element", "data", "out",
                   "::llvm::cast<::mlir::ShapedType>($_self).getElementType()">,
    TypesMatchWith<"the filler is an element", "data", "filler",
                   "::llvm::cast<::mlir::ShapedType>($_self).getElementType()">]> {
  let arguments = (ins AnyRankedTensor:$data, AnyType:$filler);
  let results = (outs AnyType:$out);
  let assemblyFormat = "$data `,` $filler attr-dict `:` type($data)";
}

// One result's type follows from another's, which follows from an operand's.
def ChainOp : TestOp<"chain", [
    TypesMatchWith<"outer wraps inner", "inner", "outer",
                   "::mlir::TupleType::get($_ctxt, ::mlir::TypeRange{$_self})">,
    TypesMatchWith<"inner wraps the input", "input", "inner", "wrap($_self)">]> {
  let arguments = (ins AnyType:$input);
  let results = (outs AnyType:$outer, AnyType:$inner);
  let assemblyFormat = "$input attr-dict `:` type($input) `->` type($inner)";
}

def FromResultOp : TestOp<"from_result", [
    TypesMatchWith<"the input is an element", "out", "input",
                   "::llvm::cast<::mlir::VectorType>($_self).getElementType()">]> {
  let arguments = (ins AnyType:$input);
  let results = (outs AnyVectorOfNonZeroRank:$out);
  let assemblyFormat = "$input attr-dict `:` type($out)";
}

def FromAttrOp : TestOp<"from_attr", [
    TypesMatchWith<"the result wraps the value", "value", "out", "wrap($_self)">]> {
  let arguments = (ins TypedAttrInterface:$value);
  let results = (outs AnyType:$out);
  let assemblyFormat = "$value attr-dict";
}

def RangedOp : TestOp<"ranged", [
    RangedTypesMatchWith<"the parts make the tuple", "whole", "parts",
                         "::llvm::cast<::mlir::TupleType>($_self).getTypes()">]> {
  let arguments = (ins Variadic<AnyType>:$parts);
  let results = (outs AnyTuple:$whole);
  let assemblyFormat = "$parts attr-dict `:` type($whole)";
}

def OptionalMatchOp : TestOp<"optional_match", [
    OptionalTypesMatchWith<"the seed matches", "input", "seed", "$_self">]> {
  let arguments = (ins AnyType:$input, Optional<AnyType>:$seed);
  let assemblyFormat = "$input (`,` $seed^)? attr-dict `:` type($input)";
}

def ElementsOp : TestOp<"elements", [
    ShapedTypeMatchesElementCountAndTypes<"out", "elements">]> {
  let arguments = (ins Variadic<AnyType>:$elements);
  let results = (outs AnyStaticShapeTensor:$out);
  let assemblyFormat = "$elements attr-dict `:` type($out)";
}

// Without properties, mlir-tblgen's declarations of these do not compile.
#ifndef PLAIN
def FirstTypeAttrOp : TestOp<"first_type_attr", [FirstAttrDerivedResultType]> {
  let arguments = (ins TypeAttr:$kind, I32:$input);
  let results = (outs AnyType:$out);
}

def FirstValueAttrOp : TestOp<"first_value_attr", [FirstAttrDerivedResultType]> {
  let arguments = (ins TypedAttrInterface:$value);
  let results = (outs AnyType:$out);
}
#endif

def InferredOp : TestOp<"inferred", [DeclareOpInterfaceMethods<InferTypeOpInterface>]> {
  let arguments = (ins Variadic<AnyType>:$inputs, UnitAttr:$reversed);
  let results = (outs Variadic<AnyType>:$outputs);
  let assemblyFormat = "(`reversed` $reversed^)? attr-dict ($inputs^ `:` type($inputs))?";
}

def AdaptedOp : TestOp<"adapted", [InferTypeOpAdaptorWithIsCompatible,
                                   AttrSizedOperandSegments]> {
  let arguments = (ins Variadic<I32>:$bits, Optional<F32>:$unused,
                       OptionalAttr<I32Attr>:$extra);
  let results = (outs AnyInteger:$out);
  let regions = (region AnyRegion:$body);
  let assemblyFormat = "`[` $bits `]` $unused $body attr-dict";
}

def ShapedOp : TestOp<"shaped", [InferTensorType]> {
  let arguments = (ins AnyType:$element);
  let results = (outs AnyTensor:$out);
  let assemblyFormat = "$element attr-dict `:` functional-type($element, $out)";
}
