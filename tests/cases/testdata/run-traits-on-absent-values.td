include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
def T : Dialect { let name = "t"; let cppNamespace = "::t"; }
class O<string name, list<Trait> traits, dag operands, dag values = (outs)> : Op<T, name, traits> {
  let arguments = operands;
  let results = values;
}
defvar Maybe = Optional<AnyType>;
def AllOp : O<"all", [AllTypesMatch<["a", "b", "c"]>], (ins AnyType:$a, AnyType:$c, Maybe:$b)>;
def NoneOp : O<"none", [AllTypesMatch<["a", "b", "c"]>, AttrSizedOperandSegments], (ins Maybe:$a, Maybe:$b, Maybe:$c)>;
def ResultOp : O<"result", [AllTypesMatch<["a", "r"]>], (ins AnyType:$a), (outs Maybe:$r)>;
def InferOp : O<"infer", [AllTypesMatch<["a", "b", "r"]>], (ins Maybe:$b, AnyType:$other, AnyType:$a), (outs AnyType:$r)>;
def WithOp : O<"with", [TypesMatchWith<"b follows a", "a", "b", "$_self">], (ins Maybe:$b, I32:$other, AnyType:$a)>;
def GuardedOp : O<"guarded", [OptionalTypesMatchWith<"b follows a", "a", "b", "$_self">], (ins AnyType:$a, Maybe:$b)>;
def BothOp : O<"both", [PredOpTrait<"both fit", And<[TypeIsPred<"a", I32>, TypeIsPred<"b", TensorOf<[I32, F32]>>]>>], (ins AnyType:$a, Maybe:$b)>;
def NotOp : O<"not", [PredOpTrait<"b is no i32", Neg<TypeIsPred<"b", I32>>>], (ins Maybe:$b)>;
def OwnOp : O<"own", [PredOpTrait<"the last is i32", CPred<"(getB() ? $b.getType() : $a.getType()).isInteger(32)">>], (ins AnyType:$a, Maybe:$b)>;
