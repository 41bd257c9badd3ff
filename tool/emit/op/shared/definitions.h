// How the inline members of an op reach its definitions. Few files call them,
// and out of line they would be compiled for every op. Each function here takes
// the op's OpInfo first, and no class by value, which is slower to read.
#pragma once

#include "accessors.h"
#include "plan.h"

namespace odsgen {

struct BuilderCalls {
  void (*build)(const void *, unsigned plan, mlir::OpBuilder &,
                mlir::OperationState &, Params);
  mlir::Operation *(*create)(const void *, unsigned plan, mlir::OpBuilder &,
                             mlir::Location, Params);
  mlir::Operation *(*createHere)(const void *, unsigned plan,
                                 mlir::ImplicitLocOpBuilder &, Params);
};

struct PropertyCalls {
  using FromAttr = llvm::LogicalResult (*)(const void *, void *,
                                           const mlir::Attribute &,
                                           const Emitter &);

  FromAttr setPropertiesFromAttr, setPropertiesFromParsedAttr;
  mlir::Attribute (*getPropertiesAsAttr)(const void *, mlir::MLIRContext *,
                                         const void *);
  llvm::hash_code (*computePropertiesHash)(const void *, const void *);
  std::optional<mlir::Attribute> (*getInherentAttr)(const void *,
                                                    mlir::MLIRContext *,
                                                    const void *,
                                                    const llvm::StringRef &);
  void (*setInherentAttr)(const void *, void *, const llvm::StringRef &,
                          const mlir::Attribute &);
  void (*populateInherentAttrs)(const void *, mlir::MLIRContext *, const void *,
                                mlir::NamedAttrList &);
  llvm::LogicalResult (*verifyInherentAttrs)(const void *,
                                             const mlir::OperationName &,
                                             mlir::NamedAttrList &,
                                             const Emitter &);
};

struct LateParts;

/// An op's class has one of these as `odsDefinitions`.
struct Definitions {
  using Builders = BuilderCalls;
  using Properties = PropertyCalls;

  const void *info;
  const llvm::ArrayRef<llvm::StringRef> *attrNames;
  const Builders *builders = nullptr;
  const Properties *properties = nullptr;
  /// Prints an op with a format for MLIR's own model.
  void (*print)(const void *, mlir::Operation *, mlir::OpAsmPrinter &,
                llvm::StringRef defaultDialect) = nullptr;
  mlir::OperationName::Impl *(*makeModel)(const void *, mlir::Dialect &,
                                          const LateParts *) = nullptr;

  llvm::ArrayRef<llvm::StringRef> getAttributeNames() const {
    return *attrNames;
  }
  /// The default of a builder's last parameter.
  static NamedAttrs noAttrs() { return {}; }
  template <class... Args>
  void buildOp(unsigned plan, mlir::OpBuilder &builder,
               mlir::OperationState &state, const Args &...args) const {
    const void *params[] = {&args...};
    builders->build(info, plan, builder, state, params);
  }
  template <class... Args>
  mlir::Operation *createOp(unsigned plan, mlir::OpBuilder &builder,
                            mlir::Location location,
                            const Args &...args) const {
    const void *params[] = {&args...};
    return builders->create(info, plan, builder, location, params);
  }
  template <class... Args>
  mlir::Operation *createOpHere(unsigned plan,
                                mlir::ImplicitLocOpBuilder &builder,
                                const Args &...args) const {
    const void *params[] = {&args...};
    return builders->createHere(info, plan, builder, params);
  }
};

template <class Op>
void printFormat(mlir::Operation *op, mlir::OpAsmPrinter &printer,
                 llvm::StringRef defaultDialect) {
  Op::odsDefinitions.print(Op::odsDefinitions.info, op, printer,
                           defaultDialect);
}

} // namespace odsgen
