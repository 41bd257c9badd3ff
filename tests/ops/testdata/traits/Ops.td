// One op for each trait that a table stands in for. Only that trait can refuse the op.
include "Base.td"

class Open<list<Trait> traits = []> : TestOp<NAME, traits> {
  let arguments = (ins Variadic<AnyType>:$inputs);
  let results = (outs Variadic<AnyType>:$outputs);
  let regions = (region VariadicRegion<AnyRegion>:$bodies);
  let successors = (successor VariadicSuccessor<AnySuccessor>:$targets);
  let skipDefaultBuilders = 1;
  let builders = [OpBuilder<(ins), ";">];
}

foreach name = [
  "NoTerminator",
  "MemRefsNormalizable",
  "AutomaticAllocationScope",
  "HasRecursiveMemoryEffects",
  "AlwaysSpeculatableImplTrait",
  "RecursivelySpeculatableImplTrait",
  "IsTerminator",
  "NoRegionArguments",
  "Elementwise",
  "SameTypeOperands",
  "SameOperandsShape",
  "SameOperandsElementType",
  "SameOperandsAndResultShape",
  "SameOperandsAndResultElementType",
  "SameOperandsAndResultType",
  "SameOperandsAndResultRank",
  "ResultsAreBoolLike",
  "ResultsAreFloatLike",
  "IsIsolatedFromAbove",
  "IsCommutative",
  "AffineScope",
] in
  def name # Op : Open<[NativeOpTrait<name>]>;

foreach name = ["Scalarizable", "Vectorizable", "Tensorizable"] in
  def name # Op : Open<[Elementwise, NativeOpTrait<name>]>;

// `many` has the groups of variable length, and `one` a single one.
multiclass Counts<string noun, dag none, dag one, dag many> {
  foreach count = [
    (ins "Zero" # noun # "s", none), (ins "One" # noun, one), (ins "N" # noun # "s", !con(one, one)),
    (ins "AtLeastN" # noun # "s", !con(one, many)), (ins "Variadic" # noun # "s", many),
  ] in
    def NAME # !getdagarg<string>(count, 0) # Op : Open<!if(!eq(noun, "Successor"), [Terminator], [])> {
      defvar parts = !getdagarg<dag>(count, 1);
      let arguments = !if(!eq(noun, "Operand"), parts, (ins Variadic<AnyType>));
      let results = !if(!eq(noun, "Result"), parts, (outs Variadic<AnyType>));
      let regions = !if(!eq(noun, "Region"), parts, (region VariadicRegion<AnyRegion>:$bodies));
      let successors = !if(!eq(noun, "Successor"), parts, (successor VariadicSuccessor<AnySuccessor>:$targets));
    }
}
defm "" : Counts<"Operand", (ins), (ins AnyType), (ins Variadic<AnyType>)>;
defm "" : Counts<"Result", (outs), (outs AnyType), (outs Variadic<AnyType>)>;
defm "" : Counts<"Region", (region), (region AnyRegion), (region VariadicRegion<AnyRegion>:$bodies)>;
defm "" : Counts<"Successor", (successor), (successor AnySuccessor), (successor VariadicSuccessor<AnySuccessor>:$targets)>;

def OneTypedResultOp : Open { let results = (outs AnyType); }
def ConstantLikeOp : Open<[ConstantLike]> { let arguments = (ins); let results = (outs AnyType); }
def OpInvariantsOp : Open { let arguments = (ins Variadic<I32>); }
def AttrSizedOperandSegmentsOp : Open<[AttrSizedOperandSegments]> { let arguments = (ins Variadic<AnyType>, Variadic<AnyType>); }
def AttrSizedResultSegmentsOp : Open<[AttrSizedResultSegments]> { let results = (outs Variadic<AnyType>, Variadic<AnyType>); }
