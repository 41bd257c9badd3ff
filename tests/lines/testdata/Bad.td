// Each snippet has one mistake, a name that starts with "bad". Where the snippet goes
// into declarations, a comment gives the place that the compiler must name.
include "mlir/IR/EnumAttr.td"
include "mlir/IR/PatternBase.td"
include "mlir/Pass/PassBase.td"

def T : Dialect {
  let name = "t";
  let cppNamespace = "::t";
  let extraClassDeclaration = "int f() { return badDialect; }"; // T.extraClassDeclaration):1
}

def Count : DefaultValuedParameter<"int", "badDefault"> {
  let allocator = "$_dst = badAllocator;";
  let parser = "badParser";
  let printer = "$_printer << badPrinter";
}
def Loose : AttrParameter<"int", ""> { let comparator = "$_lhs == badComparator"; }
def Twice : AttrParameter<"int", ""> { let convertFromStorage = "$_self * badConversion"; }
def Box : AttrDef<T, "Box", [PredAttrTrait<"", CPred<"$loose < badTrait">>]> {
  let mnemonic = "box";
  let parameters = (ins Count:$count, Loose:$loose, Twice:$twice, Type<CPred<"badConstraint">>:$type, "int":$n);
  let assemblyFormat = [{
    `<` $count $loose $twice $type
    custom<N>($n, "badArgument") `>`
  }];
  let builders = [AttrBuilder<(ins), [{
    int n = 1;
    return $_get($_ctxt, n, n, n, mlir::Type(), badBuilder);
  }]>];
  let extraClassDeclaration = [{
    int good() { return 1; }

    int worse() { return badDeclaration; } // Box.extraClassDeclaration):3
  }];
  let extraClassDefinition = [{
    int free() { return badDefinition; }
  }];
}

def Side : I32EnumAttr<"Side", "", [I32EnumAttrCase<"Left", 0>]> {
  let cppNamespace = "::t";
  let baseAttrClass = Attr<CPred<"badEnum">>;
}

def Sized : OpInterface<"Sized"> {
  let cppNamespace = "::t";
  let methods = [
    InterfaceMethod<"", "int", "body", (ins), "return badBody;">, // Sized.body.body):1
    InterfaceMethod<"", "int", "shared", (ins), "", "return badShared;">, // Sized.shared.defaultBody):1
    InterfaceMethod<"", "int", "own", (ins), "", "(void)$_op; return badOwn;">]; // Sized.own.defaultBody):1
  let verify = "return badVerify;"; // Sized.verify):1
  let extraClassDeclaration = "int f() { return badInClass; }"; // Sized.extraClassDeclaration):1
  let extraTraitClassDeclaration = "int g() { return badInTrait; }"; // Sized.extraTraitClassDeclaration):1
  let extraSharedClassDeclaration = "int h() { return badInBoth; }"; // Sized.extraSharedClassDeclaration):1
  let extraClassOf = "return badClassOf;"; // Sized.extraClassOf):1
}

def Small : Type<And<[CPred<"true">,
                      CPred<"badFunction">]>> { let cppFunctionName = "isSmall"; }

def NegOp : Op<T, "neg"> {
  let arguments = (ins AnyType:$a, I32Attr:$n);
  let results = (outs AnyType);
}
def : Pat<(NegOp (NativeCodeCall<"mlir::success($_self && badMatcher)">), Attr<CPred<"badCheck">>:$n),
          (NegOp (NegOp (NativeCodeCall<"badCall">), ConstantAttr<I32Attr, "badConstant">,
                        (returnType "badType")), $n),
          [(Constraint<CPred<"badCondition">> $n)]>;

def Level : DefaultValuedAttr<I32Attr, "badLevel"> { // level.defaultValue):1
  let convertFromStorage = "$_self.getInt() + badStorage";
}
def Depth : Property<"int"> {
  let writeToMlirBytecode = "$_writer.writeVarInt(badWrite);";
  let readFromMlirBytecode = "return badRead;";
  let convertToAttribute = "return badToAttribute;";
  let convertFromAttribute = "return badFromAttribute;";
  let hashProperty = "llvm::hash_value(badHash)";
  let parser = "return badPropertyParser;";
  let printer = "$_printer << badPropertyPrinter";
}
def Odd : Type<CPred<"badOperand">>;
def Made : Type<CPred<"true">>, BuildableType<"badBuildable">;
def MixOp : Op<T, "mix", [PredOpTrait<"", CPred<"badOpTrait">>,
                          TypesMatchWith<"", "a", "b", "badTransform">]> {
  let arguments = (ins Odd:$a, AnyType:$b, Made:$c, Depth:$depth, Level:$level);
  DerivedAttr size = DerivedAttr<"int", "return badDerived;">;
  let assemblyFormat = [{
    $a $b $c $depth
    custom<N>("badOpArgument") attr-dict `:` type($a)
  }];
  let builders = [OpBuilder<(ins CArg<"char", "badParameter">:$n), // n.defaultValue):1
                            "$_state.addOperands(badOpBuilder);">];
  let extraClassDeclaration = "int f() { return badOpDeclaration; }"; // MixOp.extraClassDeclaration):1
  let extraClassDefinition = "int g() { return badOpDefinition; }";
}

def Tidy : Pass<"tidy"> {
  let constructor = "badConstructor"; // Tidy.constructor):1
  let options = [Option<"depth", "depth", "int", "badOption", "">]; // Tidy.depth.defaultValue):1
}
