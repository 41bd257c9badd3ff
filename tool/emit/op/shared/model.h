// Registers ops from their tables, in place of one Model<Op> for each.
#pragma once

#include "print_op.h"
#include "properties.h"
#include "verifier.h"

namespace odsgen {

struct DefaultHooks : mlir::OpState {
  using OpState::parse;
  using OpState::print;
};

inline LogicalResult verifyAll(const OpInfo &info, const VerifyFn *verifiers,
                               Operation *op) {
  return info.enter ? info.enter(verifiers, op) : verifyAll(verifiers, op);
}

class Model final : public ListsInherentAttrs<Registered, Model> {
public:
  odsgen_RARE Model(mlir::Dialect &dialect, const OpInfo &info,
                    const LateParts &late)
      : ListsInherentAttrs(dialect, info), hooks(info.hooks),
        traitIDs(new const void *[info.traits.size()]),
        verifiers(new VerifyFn[info.traits.size() + 2]()),
        regionVerifiers(new VerifyFn[info.traits.size() + 2]()),
        traitFolders(new FoldFn[info.traits.size() + 1]()) {
    auto add = [&](auto hook) {
      if (late.hooks.*hook)
        hooks.*hook = late.hooks.*hook;
    };
    add(&Hooks::verify), add(&Hooks::verifyRegions), add(&Hooks::parse);
    add(&Hooks::print), add(&Hooks::foldOne), add(&Hooks::fold);
    add(&Hooks::canonicalize);

    VerifyFn *verifier = verifiers, *regionVerifier = regionVerifiers;
    FoldFn *folder = traitFolders;
    const void **id = traitIDs;
    const Trait *const *lateTrait = late.traits;
    for (const Trait *trait : info.traits) {
      if (!trait)
        trait = *lateTrait++;
      *id = trait->id().getAsOpaquePointer();
      traitFilter |= filterBit(*id++);
      if (trait->verify)
        *verifier++ = trait->verify;
      if (trait->verifyRegions)
        *regionVerifier++ = trait->verifyRegions;
      if (trait->attach)
        trait->attach(interfaceMap, trait->methods);
      if (trait->fold)
        *folder++ = trait->fold;
    }
    *verifier = hooks.verify;
    *regionVerifier = hooks.verifyRegions;

    for (const Field &field : shape.fields) {
      hasDefaults |= field.flags & Defaulted;
      nameFilter |= filterBit(field.name);
      if (field.isSegments())
        nameFilter |= filterBit(legacyName(field));
    }
    if (shape.layout.size || !hasDefaults)
      noAttrs = mlir::DictionaryAttr::get(context());
    if (size_t size = shape.layout.size; size % word == 0 &&
                                         size <= mostWords * word &&
                                         shape.layout.isTrivial())
      wordCount = size / word;
  }
  Model(const Model &) = delete;
  odsgen_RARE ~Model() override {
    delete[] traitIDs;
    delete[] verifiers;
    delete[] traitFolders;
    delete[] regionVerifiers;
  }

  /// Only for the names of ops that this class registered.
  static const OpInfo &infoOf(mlir::OperationName name) {
    return of(name).info;
  }

  bool hasTrait(mlir::TypeID id) override {
    if (id.getAsOpaquePointer() == &mark)
      return true;
    if (!(traitFilter & filterBit(id.getAsOpaquePointer())))
      return false;
    for (size_t i = 0; i < info.traits.size(); ++i)
      if (traitIDs[i] == id.getAsOpaquePointer())
        return true;
    return false;
  }

  LogicalResult verifyInvariants(Operation *op) override {
    return verifyAll(info, verifiers, op);
  }
  LogicalResult verifyRegionInvariants(Operation *op) override {
    if (failed(verifyAll(info, regionVerifiers, op)))
      return llvm::failure();
    return hasSplits(shape) ? verifySplits(op, shape, /*isLast=*/true)
                            : llvm::success();
  }

  LogicalResult
  foldHook(Operation *op, ArrayRef<Attribute> operands,
           llvm::SmallVectorImpl<mlir::OpFoldResult> &results) override {
    bool folded = false;
    if (hooks.foldOne) {
      mlir::OpFoldResult result = hooks.foldOne(op, operands);
      folded = bool(result);
      if (folded && llvm::dyn_cast<mlir::Value>(result) != op->getResult(0)) {
        results.push_back(result);
        return llvm::success();
      }
    } else if (hooks.fold) {
      folded = succeeded(hooks.fold(op, operands, results));
      if (folded && !results.empty())
        return llvm::success();
    }
    // The op is as it was, or changed in place: its traits get their turn.
    for (FoldFn *fold = traitFolders; *fold && results.empty(); ++fold)
      if (succeeded((*fold)(op, operands, results)))
        return llvm::success();
    return llvm::success(folded);
  }

  void getCanonicalizationPatterns(mlir::RewritePatternSet &patterns,
                                   MLIRContext *ctx) override {
    if (hooks.canonicalize)
      hooks.canonicalize(patterns, ctx);
  }

  mlir::OperationName::ParseAssemblyFn getParseAssemblyFn() override {
    return hooks.parse ? hooks.parse : DefaultHooks::parse;
  }

  void printAssembly(Operation *op, mlir::OpAsmPrinter &out,
                     StringRef defaultDialect) override {
    if (info.printFormat)
      return printOpWithFormat(&info, op, out, defaultDialect);
    if (!hooks.print)
      return DefaultHooks::print(op, out, defaultDialect);
    out.getStream() << printedName(op, defaultDialect);
    hooks.print(op, out);
  }

  void populateDefaultAttrs(const mlir::OperationName &opName,
                            mlir::NamedAttrList &attrs) override {
    if (!shape.layout.size && hasDefaults)
      odsgen::populateDefaultAttrs(opName, attrs, shape);
  }

  std::optional<Attribute> getInherentAttr(Operation *op,
                                           StringRef attrName) override {
    if (!shape.layout.size)
#ifdef ODSGEN_EMPTY_PROPERTIES_MESSAGE
      return std::nullopt;
#else
      return op->getDiscardableAttr(attrName);
#endif
    if (!(nameFilter & filterBit(attrName)))
      return std::nullopt;
    return odsgen::getInherentAttr(context(), properties(op), attrName, shape);
  }

  void setInherentAttr(Operation *op, mlir::StringAttr attrName,
                       Attribute value) override {
    if (!shape.layout.size)
      return op->setDiscardableAttr(attrName, value);
    odsgen::setInherentAttr(properties(op), attrName, value, shape);
  }

  void visitInherentAttrs(Operation *op, InherentVisitor visit) {
    if (shape.layout.size)
      odsgen::walkInherentAttrs(context(), properties(op), visit, shape);
  }

  void appendInherentAttrs(Operation *op, mlir::NamedAttrList &attrs) {
    if (!shape.layout.size)
      return;
    // The registered names save looking each one up in the context.
    for (const Field &field : shape.fields) {
      Attribute attr = field.property
                           ? Attribute()
                           : fieldAsAttr(context(), field, properties(op));
      if (attr && field.nameIndex < attributeNames.size())
        attrs.append(attributeNames[field.nameIndex], attr);
      else if (attr)
        attrs.append(field.name, attr);
    }
  }

  LogicalResult verifyInherentAttrs(mlir::OperationName opName,
                                    mlir::NamedAttrList &attrs,
                                    Emitter emit) override {
    return shape.layout.size
               ? odsgen::verifyInherentAttrs(opName, attrs, emit, shape)
               : llvm::success();
  }

  int getOpPropertyByteSize() override { return shape.layout.size; }

  void initProperties(mlir::OperationName opName, PropertyRef storage,
                      PropertyRef from) override {
    auto *target = static_cast<char *>(address(storage));
    auto *source = static_cast<const char *>(address(from));
    if (size_t count = wordCount; source && count) {
      for (size_t i = 0; i < mostWords && i < count; ++i)
        std::memcpy(target + i * word, source + i * word, word);
    } else if (shape.layout.size) {
      shape.layout.construct(target, source);
    }
    populateDefaultProperties(opName, storage);
  }

  void deleteProperties(PropertyRef storage) override {
    if (shape.layout.lifetime)
      shape.layout.lifetime->destroy(address(storage));
  }

  void populateDefaultProperties(mlir::OperationName opName,
                                 PropertyRef storage) override {
    if (shape.layout.size && hasDefaults)
      odsgen::populateDefaultProperties(opName, address(storage), shape);
  }

  LogicalResult setPropertiesFromAttr(mlir::OperationName, PropertyRef storage,
                                      Attribute attr, Emitter emit) override {
    if (!shape.layout.size)
#ifdef ODSGEN_EMPTY_PROPERTIES_MESSAGE
      return fail(emit, "this operation has empty properties");
#else
      return fail(emit, "this operation does not support properties");
#endif
    return odsgen::setPropertiesFromAttr(address(storage), attr, emit, shape);
  }

  Attribute getPropertiesAsAttr(Operation *op) override {
    return shape.layout.size
               ? odsgen::getPropertiesAsAttr(context(), properties(op), shape)
               : Attribute();
  }

  void copyProperties(PropertyRef to, PropertyRef from) override {
    shape.layout(to, from);
  }

  bool compareProperties(PropertyRef left, PropertyRef right) override {
    return !shape.layout.size ||
           equalProperties(address(left), address(right), shape);
  }

  llvm::hash_code hashProperties(PropertyRef storage) override {
    return shape.layout.size ? computePropertiesHash(address(storage), shape)
                             : llvm::hash_code(0);
  }

private:
  MLIRContext *context() const { return dialect->getContext(); }

  static uint64_t filterBit(const void *id) {
    return uint64_t(1) << (uintptr_t(id) / 8 % 64);
  }

  static uint64_t filterBit(StringRef name) {
    return uint64_t(1) << (name.size() % 64);
  }

  static constexpr size_t word = 8, mostWords = 6;

  Hooks hooks;
  const void **traitIDs;
  /// Most questions are about a trait or an attribute that the op lacks. These
  /// answer them.
  uint64_t traitFilter = 0, nameFilter = 0;
  /// Each list ends in null.
  VerifyFn *verifiers, *regionVerifiers;
  FoldFn *traitFolders;
  /// The size of properties that are copied with no call, or zero.
  uint8_t wordCount = 0;
  bool hasDefaults = false;
};

odsgen_RARE inline mlir::OperationName::Impl *
makeModel(const void *opInfo, mlir::Dialect &dialect, const LateParts *late) {
  const OpInfo &info = as<OpInfo>(opInfo);
  mlir::OperationName::Impl *model = late->makeOwnModel
                                         ? late->makeOwnModel(dialect)
                                         : new Model(dialect, info, *late);
  if (info.defaultDialect)
    if (auto *methods =
            model->getInterfaceMap().lookup<mlir::OpAsmOpInterface>())
      methods->getDefaultDialect = info.defaultDialect;
  return model;
}

/// For an op that has no late parts.
odsgen_RARE inline void registerOp(mlir::Dialect &dialect, const OpInfo &info) {
  LateParts none;
  mlir::RegisteredOperationName::insert(
      std::unique_ptr<mlir::OperationName::Impl>(
          makeModel(&info, dialect, &none)),
      info.shape.attrNames);
}

/// The verifier of the traits for segment sizes. MLIR's own first turns the
/// sizes into an attribute, so it runs only to report.
template <bool ofResults> LogicalResult verifySegments(Operation *op) {
  const Shape &shape = Model::infoOf(op->getName()).shape;
  const Field &field =
      shape.fields[(ofResults ? shape.results : shape.operands).sizesField];
  if (field.isSegments()) {
    uint64_t sum = 0;
    for (int32_t size : segments(field, properties(op)))
      sum += uint32_t(size);
    if (sum == (ofResults ? op->getNumResults() : op->getNumOperands()))
      return llvm::success();
  }
  return ofResults ? mlir::OpTrait::impl::verifyResultSizeAttr(op, field.name)
                   : mlir::OpTrait::impl::verifyOperandSizeAttr(op, field.name);
}

/// The verifier of the trait OpInvariants.
inline LogicalResult verifyInvariants(Operation *op) {
  const OpInfo &info = Model::infoOf(op->getName());
  return info.verifyInvariants ? info.verifyInvariants(op)
                               : verifyShape(op, info.shape);
}

} // namespace odsgen
