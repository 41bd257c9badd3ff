// Hand-written parts of ops, and the C++ snippets that reach into generated ones.
include "Base.td"
include "mlir/IR/OpAsmInterface.td"
include "mlir/IR/RegionKindInterface.td"
include "mlir/IR/SymbolInterfaces.td"
include "mlir/Interfaces/ControlFlowInterfaces.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
include "Interfaces.td"

def BuildersOp : TestOp<"builders"> {
  let summary = "Builders of \"every\" kind";
  let description = [{
    A description with */ and a final backslash \
    that must stay inside its comment.
  }];
  let arguments = (ins AnyType:$input, I32Attr:$count, OptionalAttr<StrAttr>:$label);
  let results = (outs AnyType:$output);
  let builders = [
    OpBuilder<(ins "::mlir::Value":$input, CArg<"int", "4">:$count), [{
      build($_builder, $_state, input.getType(), input, doubled(count), nullptr);
    }]>,
    OpBuilder<(ins "uint32_t":$count, "const ::mlir::Value &":$input), [{
      odsState.addOperands(input);
      odsState.addAttribute(getCountAttrName(odsState.name), odsBuilder.getI32IntegerAttr(count));
      odsState.addTypes(odsBuilder.getIndexType());
    }]>,
    OpBuilder<(ins "::mlir::StringAttr":$label, "::mlir::Value":$input,
                   CArg<"::llvm::function_ref<int(int, int)>", "nullptr">:$combine,
                   CArg<"::llvm::ArrayRef<int>", "{1, 2}">:$addends)>,
    OpBuilder<(ins "::std::unique_ptr<int> &&":$owned, "::mlir::Value":$input)>,
    DeprecatedOpBuilder<"give a \"count\"", (ins "::mlir::Type":$output, "::mlir::Value":$input), [{
      build($_builder, $_state, output, input, 0, nullptr);
    }]>
  ];
}

// A custom builder takes the place of the default one with its signature.
def ReplacedBuilderOp : TestOp<"replaced_builder"> {
  let arguments = (ins I32:$input, DefaultValuedAttr<I32Attr, "1">:$count);
  let builders = [OpBuilder<(ins "::mlir::Value":$input, CArg<"uint32_t", "9">:$count), [{
    $_state.addOperands(input);
    $_state.addAttribute("replaced", $_builder.getI32IntegerAttr(count));
  }]>];
}

def OnlyCustomOp : TestOp<"only_custom"> {
  let arguments = (ins I32:$input);
  let skipDefaultBuilders = 1;
  let builders = [OpBuilder<(ins "::mlir::Value":$input)>];
  let hasCustomAssemblyFormat = 1;
}

def VerifiedOp : TestOp<"verified", [NoTerminator, Measurable]> {
  let arguments = (ins I32:$input, I32Attr:$size);
  let regions = (region SizedRegion<1>:$body);
  let hasVerifier = 1;
  let hasRegionVerifier = 1;
  let assemblyFormat = "$input $size $body attr-dict";
}

def ConstantOp : TestOp<"constant", [ConstantLike, Pure]> {
  let arguments = (ins I32Attr:$value);
  let results = (outs I32:$out);
  let hasFolder = 1;
  let assemblyFormat = "$value attr-dict";
}

def AddOp : TestOp<"add", [Pure, Commutative, SameOperandsAndResultType]> {
  let arguments = (ins I32:$lhs, I32:$rhs);
  let results = (outs I32:$sum);
  let hasFolder = 1;
  let hasCanonicalizer = 1;
  let assemblyFormat = "operands attr-dict";
}

def ForwardOp : TestOp<"forward"> {
  let arguments = (ins Variadic<AnyType>:$inputs);
  let results = (outs Variadic<AnyType>:$outputs);
  let hasFolder = 1;
  let hasCanonicalizeMethod = 1;
}

// Only its trait folds it.
def NegateOp : TestOp<"negate", [Involution, SameOperandsAndResultType, Pure]> {
  let arguments = (ins AnyType:$input);
  let results = (outs AnyType:$output);
}

def Scratch : Resource<"::outer::t::Scratch">;

def EffectsOp : TestOp<"effects", [AttrSizedOperandSegments,
                                   MemoryEffects<[MemWrite<Scratch, 2, FullEffect>]>]> {
  let arguments = (ins Arg<AnyMemRef, "the source", [MemRead, MemFreeAt<1, FullEffect>]>:$source,
                       I32Attr:$between,
                       Arg<Variadic<AnyMemRef>, "", [MemWrite]>:$targets,
                       Arg<Optional<AnyMemRef>, "", [MemRead<Scratch>]>:$maybe,
                       Arg<FlatSymbolRefAttr, "", [MemRead]>:$global,
                       Arg<OptionalAttr<SymbolRefAttr>, "", [MemWrite]>:$log);
  let results = (outs I1:$ok, Res<AnyMemRef, "", [MemAlloc]>:$fresh);
}

def OwnEffectsOp : TestOp<"own_effects", [
    DeclareOpInterfaceMethods<MemoryEffectsOpInterface>,
    DeclareOpInterfaceMethods<ConditionallySpeculatable>]>;

def RecursiveOp : TestOp<"recursive", [RecursiveMemoryEffects, RecursivelySpeculatable,
                                       IsolatedFromAbove, SymbolTable] # GraphRegionNoTerminator.traits> {
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "$body attr-dict";
}

def SymbolOp : TestOp<"symbol", [Symbol]> {
  let arguments = (ins SymbolNameAttr:$sym_name, OptionalAttr<StrAttr>:$sym_visibility);
  let assemblyFormat = "($sym_visibility^)? $sym_name attr-dict";
}

def BranchOp : TestOp<"branch", [Terminator, DeclareOpInterfaceMethods<BranchOpInterface,
                                                 ["getSuccessorForOperands"]>]> {
  let arguments = (ins Variadic<AnyType>:$values);
  let successors = (successor AnySuccessor:$target);
  let assemblyFormat = "$target (`(` $values^ `:` type($values) `)`)? attr-dict";
}

def MeasuredOp : TestOp<"measured", [DeclareOpInterfaceMethods<Weighable, ["getTare"]>]>;

def NamedResultsOp : TestOp<"named_results"> {
  let results = (outs I32:$first_one, I32, Variadic<I32>:$rest);
  let assemblyFormat = "attr-dict `:` type(results)";
}

def OwnNamesOp : TestOp<"own_names", [NoTerminator,
    DeclareOpInterfaceMethods<OpAsmOpInterface, ["getAsmResultNames", "getDefaultDialect"]>]> {
  let results = (outs I32:$a, I32:$b);
  let regions = (region AnyRegion:$body);
  let assemblyFormat = "$body attr-dict";
}

def Described : NativeOpTrait<"Described", [], [{ static ::llvm::StringRef getDescription(); }],
    [{ ::llvm::StringRef $cppClass::getDescription() { return "$cppClass"; } }]> {
  let cppNamespace = "::outer::t";
}

def SnippetsOp : TestOp<"snippets", [Described, AttrSizedOperandSegments,
    PredOpTrait<"a static function agrees", CPred<"doubled(getODSOperands(0).size()) < 6">>,
    PredOpTrait<"it has a context", CPred<"$_op.getContext() == (*this)->getContext()">>]> {
  let arguments = (ins Variadic<Type<CPred<"isNarrow($_self)">, "narrow type">>:$values,
                       Optional<I32>:$last,
                       DefaultValuedAttr<ConfinedAttr<I32Attr, [AttrConstraint<
                         CPred<"isEven($_self)">, "that is even">]>, "2">:$count);
  let extraClassDeclaration = [{
    enum class Mode { Quick };
    unsigned getLastIndex() { return getODSOperandIndexAndLength(odsIndex_last).first; }
    ::mlir::StringAttr getFirstName() { return getAttributeNameForIndex(0); }
    int getTwice();
  private:
    static int secret() { return 1; }
  }];
  let extraClassDefinition = [{
    int $cppClass::getTwice() { return doubled(getCount()) + secret(); }
  }];
}

// Each of these hides a member that the op would inherit.
def HidingOp : TestOp<"hiding"> {
  let arguments = (ins OptionalAttr<I32Attr>:$count);
  let results = (outs I32:$out);
  let extraClassDeclaration = [{
    ::llvm::LogicalResult verify();
    ::llvm::LogicalResult verifyRegions();
    ::mlir::OpFoldResult fold(FoldAdaptor);
    static void getCanonicalizationPatterns(::mlir::RewritePatternSet &, ::mlir::MLIRContext *);
    static ::mlir::ParseResult parse(::mlir::OpAsmParser &, ::mlir::OperationState &);
    void print(::mlir::OpAsmPrinter &);
    static void populateDefaultAttrs(const ::mlir::OperationName &, ::mlir::NamedAttrList &list) {
      if (list.get("seed"))
        list.set("grown", list.get("seed"));
    }
  }];
}

def ElsewhereOp : TestOp<"elsewhere"> {
  let cppNamespace = "::other::place";
  let arguments = (ins BoxType:$box, Color:$color);
  let assemblyFormat = "$box $color attr-dict `:` type($box)";
}

def Prefix_With_UnderscoreOp : TestOp<"underscore">;

foreach width = [8, 16] in
  def Cast # width # Op : TestOp<"cast" # width> {
    let results = (outs I<width>:$out);
    let assemblyFormat = "attr-dict";
  }
