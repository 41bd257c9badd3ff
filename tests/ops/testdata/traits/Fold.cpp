#include "Driver.h"

using namespace mlir;

// Each op is folded as if its first operand were a constant.
static harness::Inspector
    fold("fold", harness::Inspector::VerifiedIR,
         [](ModuleOp module, raw_ostream &os) {
           module.walk([&](Operation *op) {
             SmallVector<Attribute> constants(op->getNumOperands());
             SmallVector<OpFoldResult> results;
             if (op->isRegistered() && !constants.empty()) {
               constants.front() = UnitAttr::get(op->getContext());
               os << succeeded(op->fold(constants, results)) << '\n';
             }
           });
           harness::printGeneric(module, os);
         });
