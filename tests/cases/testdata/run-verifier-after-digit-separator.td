// A quote that separates digits, and one in a raw string, come before the hooks.
include "mlir/IR/OpBase.td"
def T : Dialect { let name = "t"; let cppNamespace = "::t"; }
def CountOp : Op<T, "count"> { let extraClassDeclaration = [{ enum { most = 1'000 }; ::llvm::LogicalResult verify() { return emitOpError() << 'x'; } }]; }
def BodyOp : Op<T, "body"> { let extraClassDeclaration = [{ static constexpr auto open = R"({")"; ::llvm::LogicalResult verifyRegions() { return emitOpError(open); } }]; }
