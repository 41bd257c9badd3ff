int main() {
  mlir::MLIRContext context;
  context.allowUnregisteredDialects();
  context.loadDialect<t::T>();
  mlir::OpBuilder builder(&context);
  mlir::Location loc = builder.getUnknownLoc();
  auto module = mlir::OwningOpRef<mlir::ModuleOp>(mlir::ModuleOp::create(loc));
  builder.setInsertionPointToStart(module->getBody());
  Type i32 = builder.getI32Type();
  Operation *values = builder.create(loc, builder.getStringAttr("x.values"), {}, {i32, i32});
  auto op = t::SwapOp::create(builder, loc, i32, i32, values->getResult(0), values->getResult(1));
  SmallVector<OpFoldResult> results;
  bool folds = succeeded(op->getName().foldHook(op, {builder.getI32IntegerAttr(1), Attribute()}, results));
  return folds || op.getA() != values->getResult(0);
}
