// What every drawn dialect includes.
include "mlir/IR/AttrTypeBase.td"
include "mlir/IR/BuiltinAttributeInterfaces.td"
include "mlir/IR/EnumAttr.td"
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/InferTypeOpInterface.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

class IsTupleOf<string tuple, string element>
    : TypesMatchWith<tuple # " is a tuple of " # element, element, tuple, "tupleOf($_self)">;

class IsNotUnsigned64<string name>
    : PredOpTrait<name # " is not ui64", CPred<"!$" # name # ".getType().isUnsignedInteger(64)">>;

def HasNoUnknownAttribute : PredOpTrait<"no attribute is unknown", CPred<[{!$_op.hasAttr("unknown")}]>>;
