// Each snippet has one mistake, a name that starts with "bad". Where the snippet goes
// into declarations, a comment gives the record that the compiler must show.
include "mlir/IR/EnumAttr.td"
include "mlir/IR/PatternBase.td"
include "mlir/Pass/PassBase.td"

def T : Dialect {
  let name = "t";
  let cppNamespace = "::t";
  let extraClassDeclaration = "int f() { return badDialect; }"; // in T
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

    int worse() { return badDeclaration; } // in Box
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
    InterfaceMethod<"", "int", "body", (ins), "return badBody;">, // in Sized.body
    InterfaceMethod<"", "int", "shared", (ins), "", "return badShared;">, // in Sized.shared
    InterfaceMethod<"", "int", "own", (ins), "", "(void)$_op; return badOwn;">]; // in Sized.own
  let verify = "return badVerify;"; // in Sized
  let extraClassDeclaration = "int f() { return badInClass; }"; // in Sized
  let extraTraitClassDeclaration = "int g() { return badInTrait; }"; // in Sized
  let extraSharedClassDeclaration = "int h() { return badInBoth; }"; // in Sized
  let extraClassOf = "return badClassOf;"; // in Sized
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

def Level : DefaultValuedAttr<I32Attr, "badLevel"> { // in level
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
  let builders = [OpBuilder<(ins CArg<"char", "badParameter">:$n), // in n
                            "$_state.addOperands(badOpBuilder);">];
  let extraClassDeclaration = "int f() { return badOpDeclaration; }"; // in MixOp
  let extraClassDefinition = "int g() { return badOpDefinition; }";
}

def Tidy : Pass<"tidy"> {
  let constructor = "badConstructor"; // in Tidy
  let options = [Option<"depth", "depth", "int", "badOption", "">]; // in Tidy.depth
}
