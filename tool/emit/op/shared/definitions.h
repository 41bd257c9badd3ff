// How members that are compiled on use reach an op's definitions. Few files
// call them, and as plain functions they would be compiled for every op.
#pragma once

#include "internals.h"
#include "plan.h"

namespace odsgen {

/// Each function takes the op's OpInfo first.
struct BuilderCalls {
  void (*build)(const void *, unsigned plan, mlir::OpBuilder &,
                mlir::OperationState &, Params);
  mlir::Operation *(*create)(const void *, unsigned plan, mlir::OpBuilder &,
                             mlir::Location, Params);
  mlir::Operation *(*createHere)(const void *, unsigned plan,
                                 mlir::ImplicitLocOpBuilder &, Params);
};

struct PropertyCalls {
  using Emitter = llvm::function_ref<mlir::InFlightDiagnostic()>;

  llvm::LogicalResult (*fromAttr)(const void *, void *, mlir::Attribute,
                                  Emitter);
  mlir::Attribute (*toAttr)(const void *, mlir::MLIRContext *, const void *);
  llvm::hash_code (*hash)(const void *, const void *);
  std::optional<mlir::Attribute> (*getInherent)(const void *,
                                                mlir::MLIRContext *,
                                                const void *, llvm::StringRef);
  void (*setInherent)(const void *, void *, llvm::StringRef, mlir::Attribute);
  void (*listInherent)(const void *, mlir::MLIRContext *, const void *,
                       mlir::NamedAttrList &);
  llvm::LogicalResult (*verifyInherent)(const void *, mlir::OperationName,
                                        mlir::NamedAttrList &, Emitter);
};

namespace bases {

/// An op's class has one of these as `odsDefinitions`.
struct Definitions {
  using Builders = BuilderCalls;
  using Properties = PropertyCalls;

  const void *info;
  const Builders *builders;
  const Properties *properties = nullptr;
  const llvm::ArrayRef<llvm::StringRef> *attrNames = nullptr;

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

/// The members that every op with a Properties struct has.
template <class Op, class Stored> class PropertyMembers {
public:
  static llvm::ArrayRef<llvm::StringRef> getAttributeNames() {
    return *Op::odsDefinitions.attrNames;
  }
  static llvm::LogicalResult
  setPropertiesFromAttr(Stored &prop, mlir::Attribute attr,
                        PropertyCalls::Emitter emitError) {
    auto &op = Op::odsDefinitions;
    return op.properties->fromAttr(op.info, &prop, attr, emitError);
  }
  static mlir::Attribute getPropertiesAsAttr(mlir::MLIRContext *ctx,
                                             const Stored &prop) {
    auto &op = Op::odsDefinitions;
    return op.properties->toAttr(op.info, ctx, &prop);
  }
  static llvm::hash_code computePropertiesHash(const Stored &prop) {
    auto &op = Op::odsDefinitions;
    return op.properties->hash(op.info, &prop);
  }
  static std::optional<mlir::Attribute> getInherentAttr(mlir::MLIRContext *ctx,
                                                        const Stored &prop,
                                                        llvm::StringRef name) {
    auto &op = Op::odsDefinitions;
    return op.properties->getInherent(op.info, ctx, &prop, name);
  }
  static void setInherentAttr(Stored &prop, llvm::StringRef name,
                              mlir::Attribute attr) {
    auto &op = Op::odsDefinitions;
    op.properties->setInherent(op.info, &prop, name, attr);
  }
  static void populateInherentAttrs(mlir::MLIRContext *ctx, const Stored &prop,
                                    mlir::NamedAttrList &attrs) {
    auto &op = Op::odsDefinitions;
    op.properties->listInherent(op.info, ctx, &prop, attrs);
  }
  static llvm::LogicalResult
  verifyInherentAttrs(mlir::OperationName opName, mlir::NamedAttrList &attrs,
                      PropertyCalls::Emitter emitError) {
    auto &op = Op::odsDefinitions;
    return op.properties->verifyInherent(op.info, opName, attrs, emitError);
  }
};

} // namespace bases

} // namespace odsgen
