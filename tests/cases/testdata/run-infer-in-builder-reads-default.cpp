int main() {
  mlir::MLIRContext context;
  context.allowUnregisteredDialects();
  context.loadDialect<t::T>();
  mlir::OpBuilder builder(&context);
  mlir::Location loc = builder.getUnknownLoc();
  auto module = mlir::OwningOpRef<mlir::ModuleOp>(mlir::ModuleOp::create(loc));
  builder.setInsertionPointToStart(module->getBody());
  const t::WindOp::Properties none = {};
  return !t::WindOp::create(builder, loc, IntegerAttr()).getType().isInteger(8) ||
         !t::WindOp::create(builder, loc, ValueRange(), none).getType().isInteger(8) || none.width;
}
