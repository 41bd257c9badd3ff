// Lets addOperations compile an op's LateParts, as it does MLIR's own model.
//
// It runs `insert(std::make_unique<Model<Op>>(&dialect), ...)`, the only
// template that sees each op there. So the declarations specialise Model<Op> as
// a PendingModel, whose constructor is a template that names the late parts.
// They also specialise its unique_ptr as a Handover: to instantiate the real
// one would take a third as long as all the op's other code.
#pragma once

#include "definitions.h"
#include "hooks.h"

namespace odsgen {

template <const Trait *...traits>
inline constexpr const Trait *traitList[] = {traits..., nullptr};

struct PendingModel {
  PendingModel(mlir::Dialect *dialect, const Definitions &op,
               const LateParts &late)
      : model(op.makeModel(op.info, *dialect, &late)) {}

  mlir::OperationName::Impl *model;
};

template <class Owner = std::unique_ptr<mlir::OperationName::Impl>>
class Handover {
public:
  explicit Handover(PendingModel *pending) : pending(pending) {}
  LLVM_ATTRIBUTE_NOINLINE operator Owner() && {
    Owner model(pending->model);
    ::operator delete(pending);
    return model;
  }

private:
  PendingModel *pending;
};

} // namespace odsgen
