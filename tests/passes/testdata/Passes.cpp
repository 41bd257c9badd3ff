// With a pipeline, runs it. With no arguments, calls the generated functions.
#include "mlir/CAPI/Pass.h"
#include "mlir/Parser/Parser.h"

template <char Letter> struct LetterDialect : mlir::Dialect {
  explicit LetterDialect(mlir::MLIRContext *context)
      : Dialect(getDialectNamespace(), context,
                mlir::TypeID::get<LetterDialect>()) {}
  static llvm::StringRef getDialectNamespace() {
    static const char name[] = {Letter, 0};
    return name;
  }
};
using FirstDialect = LetterDialect<'a'>;
using SecondDialect = LetterDialect<'b'>;
using ThirdDialect = LetterDialect<'c'>;

enum class Speed { Slow, Fast };

#define SHOW(expression)                                                       \
  llvm::outs() << #expression " = " << (expression) << '\n'

namespace one_pass {
#define GEN_PASS_DECL_CUSTOM
#include "Passes.h.inc"
struct TunedOptions {};
} // namespace one_pass

namespace demo {
std::unique_ptr<mlir::Pass> makeCustom(int level);

#define GEN_PASS_DECL
#include "Passes.h.inc"
#if LLVM_VERSION_MAJOR >= 22
#define GEN_PASS_REGISTRATION_TUNED
#include "Passes.h.inc"
#else
namespace old {
#define GEN_PASS_CLASSES
#include "Passes.h.inc"
struct Custom : CustomBase<Custom> {
  void runOnOperation() override { SHOW(level + 0); }
};
static_assert(Custom::getArgumentName().size() == 6);
} // namespace old
#endif

#define GEN_PASS_DEF_TUNED
#define GEN_PASS_DEF_ANY_OP
#define GEN_PASS_DEF_CUSTOM
#include "Passes.h.inc"

namespace {
struct Tuned : impl::TunedBase<Tuned> {
  using Base::Base;
  void runOnOperation() override {
    getOperation()->walk([&](mlir::Operation *) { ++seen; });
    SHOW(count + sizes.size() + names.size());
    SHOW(seen.getName());
    SHOW(seen.getDesc());
    for (mlir::Dialect *dialect : getContext().getLoadedDialects())
      SHOW(dialect->getNamespace());
  }
};

struct AnyOp : impl::any_opBase<AnyOp> {
  void runOnOperation() override { SHOW(getOperation()->getName()); }
};

struct Custom : impl::CustomBase<Custom> {
  using CustomBase::CustomBase;
  void runOnOperation() override {
    SHOW(getOperation().getName());
    if (level < 0)
      signalPassFailure();
  }
};
} // namespace

std::unique_ptr<mlir::Pass> makeCustom(int level) {
  return std::make_unique<Custom>(CustomOptions{level});
}

static_assert(Tuned::getArgumentName().size() == 5);
static_assert(!std::is_copy_assignable_v<Tuned>);
static_assert(!std::is_move_constructible_v<impl::TunedBase<Tuned>>);
} // namespace demo

namespace registration {
using demo::createany_op;
using demo::createTuned;
#define GEN_PASS_REGISTRATION
#include "Passes.h.inc"
} // namespace registration

#if LLVM_VERSION_MAJOR < 22 // which registers all or none
namespace demo {
using registration::registerTunedPass;
}
#endif

#include "Passes.capi.h.inc"

using namespace registration;
extern "C" {
#include "Passes.capi.cpp.inc"
}

static void describe(std::unique_ptr<mlir::Pass> pass) {
  SHOW(pass->getName());
  SHOW(pass->getArgument());
  SHOW(pass->getDescription());
  SHOW(pass->getOpName().value_or("any"));
  SHOW(pass->getStatistics().size());
  SHOW(llvm::isa<demo::Tuned>(*pass));
  mlir::OpPassManager manager("builtin.module");
  manager.addPass(std::move(pass));
  mlir::OpPassManager(manager).printAsTextualPipeline(llvm::outs());
  llvm::outs() << '\n';
}

static void callFunctions() {
  SHOW(demo::Tuned::getPassName());
  SHOW(demo::Tuned::getArgumentName());
  SHOW(one_pass::CustomOptions().level);
  describe(demo::createTuned());
  describe(demo::createTuned({}));
  describe(demo::createTuned({4, "x", true, 0.5, Speed::Fast, {1, 2}, {"y"}}));
  for (auto create :
       {mlirCreateDemoTuned, mlirCreateDemoany_op, mlirCreateDemoCustom})
    describe(std::unique_ptr<mlir::Pass>(unwrap(create())));
  for (auto add :
       {demo::registerTunedPass, mlirRegisterDemoCustom, registerany_op}) {
    add();
    for (const char *argument : {"tuned", "custom", "any-op"})
      SHOW(bool(mlir::PassInfo::lookup(argument)));
  }
}

static void runPipeline(const mlir::PassPipelineCLParser &pipeline) {
  mlir::MLIRContext context(mlir::MLIRContext::Threading::DISABLED);
  auto module =
      mlir::parseSourceString("module @outer { module @inner {} }", &context);
  mlir::PassManager manager(module.get()->getName());
  if (failed(pipeline.addToPipeline(manager, [](const llvm::Twine &message) {
        llvm::outs() << "refused: " << message;
        return mlir::failure();
      })))
    return;
  manager.printAsTextualPipeline(llvm::outs());
  bool passed = succeeded(manager.run(*module));
  SHOW(passed);
}

int main(int argc, char **argv) {
  if (argc == 1) {
    callFunctions();
    return 0;
  }
  mlirRegisterDemoPasses();
  mlir::PassPipelineCLParser pipeline("", "Passes");
  llvm::cl::ParseCommandLineOptions(argc, argv);
  runPipeline(pipeline);
}
