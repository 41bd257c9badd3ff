// odsgen -gen-op-defs
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"
def T : Dialect { let name = "t"; }
class O<list<Trait> traits, dag operands> : Op<T, "x", traits> { let arguments = operands; }
defvar Sized = [AttrSizedOperandSegments, Pure];
defvar Two = (ins Optional<I32>:$a, Optional<F32>:$b);
// ---
def X : O<Sized, Two> {
  let assemblyFormat = "(`,` $a^)? (`,` $b^)? attr-dict";
//                       ^ warning: ambiguous format: some ops have the same text with this part as with a later one
}
// ---
def X : O<Sized, (ins Variadic<AnyType>:$a, Variadic<AnyInteger>:$b)> {
  let assemblyFormat = "$a `,` $b attr-dict `:` type($a) `,` type($b)";
//                      ^ warning: ambiguous format
}
// ---
def X : O<[], (ins OptionalAttr<I32Attr>:$a, OptionalAttr<I64Attr>:$b)> {
  let assemblyFormat = "($a^)? ($b^)? attr-dict";
//                       ^ warning: ambiguous format
}
// ---
def X : O<[], (ins UnitAttr:$a, UnitAttr:$b)> {
  let assemblyFormat = "(`on` $a^)? (`on` $b^)? attr-dict";
//                       ^ warning: ambiguous format
}
// ---
def X : O<[AttrSizedResultSegments], (ins)> {
  let results = (outs Optional<AnyType>:$a, Optional<I32>:$b);
  let assemblyFormat = "type($a) type($b) attr-dict";
//                      ^ warning: ambiguous format
}
// ---
// A verifier may rule one reading out.
def X : O<Sized, Two> { let assemblyFormat = "$a $b attr-dict"; let hasVerifier = 1; }
// ---
def X : O<[SameVariadicOperandSize], Two> { let assemblyFormat = "$a $b attr-dict"; }
// ---
// The text has the sizes.
def X : O<Sized, Two> { let assemblyFormat = "operands prop-dict attr-dict `:` type(operands)"; }
// ---
// The types tell.
def X : O<Sized, Two> { let assemblyFormat = "$a $b attr-dict `:` `(` type($a) `)` type($b)"; }
// ---
// No number is both.
def X : O<[], (ins OptionalAttr<ConfinedAttr<I32Attr, [IntMinValue<1>]>>:$a, OptionalAttr<ConfinedAttr<I32Attr, [IntMaxValue<0>]>>:$b)> {
  let assemblyFormat = "($a^)? ($b^)? attr-dict";
//                       ^ warning: ambiguous format
}
