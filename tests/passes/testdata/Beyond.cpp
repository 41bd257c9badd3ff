#define GEN_PASS_DECL
#define GEN_PASS_DEF_FOLD
#define GEN_PASS_REGISTRATION
#include "Beyond.h.inc"

struct Fold : impl::FoldBase<Fold> {
  using Base::Base;
  void runOnOperation() override {}
  void show() {
    llvm::interleaveComma(*sizes, llvm::outs() << options << ": ");
    llvm::outs() << '\n';
  }
};

int main() {
  llvm::outs() << createFold()->getDescription() << '\n';
  Fold().show();
  Fold({5, {4}}).show();
}
