int main() {
  mlir::MLIRContext context;
  context.allowUnregisteredDialects();
  context.loadDialect<t::T>();
  mlir::OpBuilder builder(&context);
  mlir::Location loc = builder.getUnknownLoc();
  auto module = mlir::OwningOpRef<mlir::ModuleOp>(mlir::ModuleOp::create(loc));
  builder.setInsertionPointToStart(module->getBody());
  auto plain = t::WordOp::create(builder, loc, IntegerAttr(), builder.getI32IntegerAttr(0));
  return plain.getWidth() != 64 || t::WordOp::create(builder, loc, 1u, 1).getMore() != 65;
}
