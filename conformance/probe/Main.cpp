// usage: probe INPUTS FIRST
//
// Runs the steps, and then each input of the file, which has a null character
// after each. It leaves out those before number FIRST. For each it writes
// "=====", a step's title, and on further lines what it sees.
#include "Probe.h"

#include "mlir/Bytecode/BytecodeWriter.h"
#include "mlir/IR/Verifier.h"
#include "mlir/Parser/Parser.h"
#include "llvm/Support/MemoryBuffer.h"

using namespace mlir;
using namespace probe;
using llvm::outs;

namespace {

void print(Operation *op, bool generic) {
  op->print(outs(),
            OpPrintingFlags().printGenericOpForm(generic).assumeVerified());
}

void inspect(Operation *op) {
  outs() << op->getName() << ": " << op->getAttrDictionary() << ", pure "
         << isPure(op) << ", commutative "
         << op->hasTrait<OpTrait::IsCommutative>();
  if (auto priced = dyn_cast<Priced>(op))
    outs() << ", priced " << priced.getPrice(2) << priced.getTax()
           << priced.getUnit();
  SmallVector<OpFoldResult> folded;
  outs() << ", folds " << succeeded(op->fold(folded)) << " to " << folded.size()
         << '\n';
}

struct Rewriter : PatternRewriter {
  Rewriter(MLIRContext *context) : PatternRewriter(context) {}
};

void rewrite(ModuleOp module) {
  RewritePatternSet patterns(module.getContext());
  addPatterns(patterns);
  Rewriter rewriter(module.getContext());
  for (Operation &op : llvm::make_early_inc_range(*module.getBody())) {
    rewriter.setInsertionPoint(&op);
    for (auto &pattern : patterns.getNativePatterns()) {
      if (pattern->getRootKind() == op.getName() &&
          succeeded(pattern->matchAndRewrite(&op, rewriter))) {
        outs() << "rewritten, with benefit "
               << pattern->getBenefit().getBenefit() << ":\n";
        return print(module, true);
      }
    }
  }
}

void runInput(MLIRContext &context, const std::string &text) {
  ParserConfig config(&context, /*verifyAfterParse=*/false);
  auto module = parseSourceString<ModuleOp>(text, config, "input");
  if (!module)
    return;
  print(*module, true);
  if (failed(verify(*module)))
    return;
  print(*module, false);
  std::string bytes;
  llvm::raw_string_ostream stream(bytes);
  if (succeeded(writeBytecodeToFile(*module, stream))) {
    outs() << "bytecode: " << llvm::toHex(bytes) << '\n';
    if (auto reread = parseSourceString<ModuleOp>(bytes, config, "bytecode"))
      print(*reread, true);
  }
  module->walk([](Operation *op) {
    if (isa_and_present<Probe>(op->getDialect()))
      inspect(op);
  });
  rewrite(*module);
}

} // namespace

int main(int argc, char **argv) {
  auto file = llvm::MemoryBuffer::getFile(argc == 3 ? argv[1] : "");
  if (!file)
    return 2;
  SmallVector<StringRef> inputs;
  (*file)->getBuffer().split(inputs, '\0');
  inputs.pop_back();

  MLIRContext context(MLIRContext::Threading::DISABLED);
  context.loadDialect<Probe>();
  context.allowUnregisteredDialects();
  context.printOpOnDiagnostic(false);
  ScopedDiagnosticHandler handler(&context, [](Diagnostic &diagnostic) {
    outs() << diagnostic.getLocation() << ": " << diagnostic << '\n';
    for (Diagnostic &note : diagnostic.getNotes())
      outs() << note.getLocation() << ": note: " << note << '\n';
  });
  size_t count = steps().size();
  for (size_t i = std::atoi(argv[2]); i < count + inputs.size(); ++i) {
    outs() << "\n=====" << (i < count ? steps()[i].title : "") << '\n';
    outs().flush(); // so that a crash is laid at the right door
    if (i < count)
      steps()[i].run(context);
    else
      runInput(context, inputs[i - count].str());
  }
}
