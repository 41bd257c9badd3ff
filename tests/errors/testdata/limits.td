// odsgen -gen-op-defs
include "mlir/IR/OpBase.td"
def T : Dialect { let name = "t"; }
class O<dag operands, list<Trait> traits = []> : Op<T, "x", traits> { let arguments = operands; }
// ---
def P : And<[]> { let children = [P, P]; }
//  ^ holds itself
def X : O<(ins Type<P>:$a)>;
// ---
def A : Attr<CPred<"true">> { let baseAttr = A; let returnType = "int"; let predicate = ?; }
//  ^ holds itself
def X : O<(ins A:$a)>;
// ---
def P : Property<"int"> { let baseProperty = P; let predicate = ?; }
//  ^ holds itself
def X : O<(ins P:$a)>;
// ---
def P0 : CPred<"$_self">;
foreach i = 1...60 in def P#i : And<!listsplat(!cast<Pred>("P" # !sub(i, 1)), 2)>;
//                        ^ longer than the limit of 4 MiB
def X : O<(ins Type<P60>:$a)>;
// ---
def P0 : CPred<"$_self">;
//  ^ longer than the limit of 4 MiB
foreach i = 1...60 in def P#i : SubstLeaves<"$_self", "$_self + $_self", !cast<Pred>("P" # !sub(i, 1))>;
def X : O<(ins Type<P60>:$a)>;
// ---
// A list of traits counts once, however often it comes.
def L0 : TraitList<[]> { let traits = [L0, Commutative]; }
foreach i = 1...60 in def L#i : TraitList<!listsplat(!cast<Trait>("L" # !sub(i, 1)), 2)>;
def X : O<(ins), [L60]>;
// ---
def X : O<!dag(ins, !listsplat(I32, 2001), ?)>;
//        ^ more than the limit of 2000 entries
// ---
def X : O<(ins)> { let assemblyFormat = !interleave(!listsplat("`x`", 10001), " "); }
//                                                              ^ more than the limit of 10000 elements
