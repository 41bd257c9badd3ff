#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
int main() {
  mlir::MLIRContext context;
  context.allowUnregisteredDialects();
  context.loadDialect<t::T>();
  mlir::OpBuilder builder(&context);
  mlir::Location loc = builder.getUnknownLoc();
  auto module = mlir::OwningOpRef<mlir::ModuleOp>(mlir::ModuleOp::create(loc));
  builder.setInsertionPointToStart(module->getBody());
  RewritePatternSet patterns(&context);
  t::TidyOp::create(builder, loc)->getRegisteredInfo()->getCanonicalizationPatterns(patterns, &context);
  std::string text;
  llvm::raw_string_ostream stream(text);
  t::SyntaxOp::create(builder, loc)->print(stream);
  auto loose = cast<InferTypeOpInterface>(*t::LooseOp::create(builder, loc));
  return !(patternCalls == 1 && text == "t.syntax own" && parseSourceString<ModuleOp>(text, &context) &&
           t::FilledOp::create(builder, loc)->hasAttr("filled") && !isSpeculatable(t::RiskyOp::create(builder, loc)) &&
           loose.isCompatibleReturnTypes(builder.getI32Type(), builder.getF32Type()));
}
