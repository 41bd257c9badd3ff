// The base classes of ops and adaptors. A member that is here is not read again
// for each op, in each file that includes the declarations.
#pragma once

#include "accessors.h"

namespace odsgen {

template <class Range> Range slice(const Range &range, Span span) {
  auto first = std::next(range.begin(), span.first);
  return {first, std::next(first, span.second)};
}

template <class Range>
llvm::detail::ValueOfRange<Range> firstOrNull(const Range &range) {
  return range.empty() ? llvm::detail::ValueOfRange<Range>() : *range.begin();
}

template <class Range, class Sizes>
llvm::SmallVector<Range> split(Range range, const Sizes &sizes) {
  llvm::SmallVector<Range> groups;
  for (unsigned i = 0, start = 0; i < unsigned(sizes.size());
       start += sizes[i++])
    groups.push_back(slice(range, {start, sizes[i]}));
  return groups;
}

template <class Op, class Fields> void takeAttrsOr(mlir::DictionaryAttr);
template <class Op, class Fields> void takeAttrsOr(const Op &);
template <class Op, class Fields> void takeAttrsOr(const Fields &);

/// Limits an adaptor's second argument, so that `{lhs, rhs}` stays a range.
template <class Op, class Fields, class T>
using IfAttrsOr =
    decltype(odsgen::takeAttrsOr<Op, Fields>(std::declval<T &>()));

// A namespace with no functions, since users' calls look in those of the bases.
namespace bases {

/// Types for the parameters of constructors, which are templates so that they
/// are compiled only on use. To inherit or compile one, a compiler declares the
/// constructors of every base, and an op has dozens.
struct Later {
  using Null = std::nullptr_t;
  using Pointer = mlir::Operation *;
  using Regions = mlir::RegionRange;
  using Values = mlir::ValueRange;
  template <class T> using Same = T;
};

/// The members of an op whose groups each have one value. The op's class hides
/// those that differ.
template <class Pair = Span> class OpMembers {
public:
  static llvm::ArrayRef<llvm::StringRef> getAttributeNames() { return {}; }
  Pair getODSOperandIndexAndLength(unsigned index) { return {index, 1}; }
  Pair getODSResultIndexAndLength(unsigned index) { return {index, 1}; }
  mlir::OperandRange getODSOperands(unsigned index) {
    return operands(operationOf(this), Pair(index, 1));
  }
  mlir::ResultRange getODSResults(unsigned index) {
    return results(operationOf(this), Pair(index, 1));
  }

protected:
  mlir::StringAttr getAttributeNameForIndex(unsigned index) {
    return attrName(operationOf(this), index);
  }
  static mlir::StringAttr getAttributeNameForIndex(mlir::OperationName name,
                                                   unsigned index) {
    return attrName(name, index);
  }
};

/// The same for an op that would keep its attributes in Properties, and has
/// none.
template <class Emitter = llvm::function_ref<mlir::InFlightDiagnostic()>,
          class Dictionary = mlir::DictionaryAttr>
class EmptyOpMembers : public OpMembers<> {
  using Empty = mlir::EmptyProperties;

public:
  static llvm::LogicalResult
  setPropertiesFromAttr(Empty &, mlir::Attribute attr, Emitter emitError) {
    if (llvm::isa_and_present<Dictionary>(attr))
      return llvm::success();
    return emitError() << "expected DictionaryAttr to set properties";
  }
  static llvm::LogicalResult setPropertiesFromParsedAttr(Empty &prop,
                                                         mlir::Attribute attr,
                                                         Emitter emitError) {
    auto dict = llvm::dyn_cast_or_null<Dictionary>(attr);
    if (!dict || dict.empty())
      return setPropertiesFromAttr(prop, attr, emitError);
    return emitError() << "unknown key '" << dict.begin()->getName()
                       << "' when parsing properties dictionary";
  }
  static mlir::Attribute getPropertiesAsAttr(mlir::MLIRContext *,
                                             const Empty &) {
    return {};
  }
  static llvm::hash_code computePropertiesHash(const Empty &) {
    return size_t(0);
  }
  static std::optional<mlir::Attribute>
  getInherentAttr(mlir::MLIRContext *, const Empty &, llvm::StringRef) {
    return std::nullopt;
  }
  static void setInherentAttr(Empty &, llvm::StringRef, mlir::Attribute) {}
  static void populateInherentAttrs(mlir::MLIRContext *, const Empty &,
                                    mlir::NamedAttrList &) {}
  static llvm::LogicalResult
  verifyInherentAttrs(mlir::OperationName, mlir::NamedAttrList &, Emitter) {
    return llvm::success();
  }
};

/// The members of every adaptor. Snippets in .td files may name them.
template <class Op = mlir::Operation, class Name = mlir::OperationName,
          class Dictionary = mlir::DictionaryAttr,
          class Regions = mlir::RegionRange, class Pair = Span>
class AdaptorBase {
public:
  Dictionary getAttributes() { return odsAttrs; }
  Pair getODSOperandIndexAndLength(unsigned index, unsigned) {
    return {index, 1};
  }

protected:
  AdaptorBase(const char *opName, Dictionary attrs, Regions regions)
      : odsAttrs(attrs), odsRegions(regions) {
    if (attrs && opName)
      odsOpName = Name(opName, attrs.getContext());
  }
  LLVM_ATTRIBUTE_NOINLINE explicit AdaptorBase(Op *op)
      : odsAttrs(op->getRawDictionaryAttrs()), odsOpName(op->getName()),
        odsRegions(op->getRegions()) {}

  mlir::Attribute odsLookUp(unsigned nameIndex) {
    return odsAttrs ? lookUp(odsAttrs, attrName(*odsOpName, nameIndex))
                    : mlir::Attribute();
  }

  Dictionary odsAttrs;
  std::optional<Name> odsOpName;
  Regions odsRegions;
};

/// For an op whose Properties are empty.
template <class Base = AdaptorBase<>> class EmptyAdaptorBase : public Base {
public:
  using Properties = mlir::EmptyProperties;
  const Properties &getProperties() { return properties; }

protected:
  EmptyAdaptorBase(mlir::DictionaryAttr attrs, mlir::RegionRange regions)
      : Base(nullptr, attrs, regions) {}
  explicit EmptyAdaptorBase(mlir::Operation *op) : Base(op) {}

  Properties properties;
};

/// The operands of an adaptor. A class that derives from this one names them.
template <class RangeT> class AdaptorOperands {
public:
  RangeT getOperands() { return odsOperands; }

protected:
  // With one parameter, each use would try the range's conversion operator.
  AdaptorOperands(std::in_place_t, RangeT values) : odsOperands(values) {}

  RangeT odsOperands;
};

/// Joins the two halves of an adaptor. The op's adaptors pass their arguments
/// on to these constructors, which is quicker to read than inheriting them.
template <class RangeT, class Op, class Fields, class Operands,
          class Stored = mlir::EmptyProperties>
class AdaptorOf : public Fields, public Operands {
protected:
  AdaptorOf(RangeT values, mlir::DictionaryAttr attrs, const Stored &properties,
            mlir::RegionRange regions)
      : Fields(attrs, properties, regions), Operands(std::in_place, values) {}
  AdaptorOf(RangeT values, mlir::DictionaryAttr attrs, PropertyRef properties,
            mlir::RegionRange regions)
      : Fields(attrs,
               !std::is_same_v<Stored, mlir::EmptyProperties> && properties
                   ? *properties.as<Stored *>()
                   : Stored{},
               regions),
        Operands(std::in_place, values) {}
  AdaptorOf(RangeT values, mlir::DictionaryAttr attrs)
      : Fields(attrs, Stored{}), Operands(std::in_place, values) {}
  AdaptorOf(RangeT values, const Fields &base)
      : Fields(base), Operands(std::in_place, values) {}
  // A template, since the op's class is not complete yet.
  template <class OpT = Op, class = std::enable_if_t<std::is_same_v<OpT, Op>>>
  AdaptorOf(RangeT values, OpT op)
      : Fields(op), Operands(std::in_place, values) {}
};

} // namespace bases

} // namespace odsgen
