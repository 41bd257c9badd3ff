// What the adaptors of all ops have in common.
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

/// A compiler works these out once for each range, and the defaults only on
/// use.
template <class Range> struct AdaptorTypes {
  using Value = llvm::detail::ValueOfRange<Range>;
  static mlir::RegionRange noRegions() { return {}; }
  static mlir::DictionaryAttr noAttrs() { return {}; }
};

/// Makes an expression depend on a template parameter, so that it is checked
/// only on use.
template <class Dependent, class T> const T &later(const T &value) {
  return value;
}

template <class Properties, class Dependent>
Properties copyOf(PropertyRef stored) {
  if constexpr (!std::is_same_v<Properties, mlir::EmptyProperties>)
    if (stored)
      return *stored.template as<Properties *>();
  return Properties{};
}

template <class Properties, class Dependent> Properties copyOf() {
  return Properties{};
}

template <class T, class U>
using IfSameType = std::enable_if_t<std::is_same_v<T, U>>;

// A namespace with no functions, since users' calls look in those of the bases.
namespace bases {

/// Types for the parameters of constructors, which are templates so that they
/// are compiled only on use. To inherit or compile one, a compiler declares the
/// constructors of every base, and an op has dozens.
struct Later {
  using Null = std::nullptr_t;
  using Pointer = mlir::Operation *;
  using Regions = mlir::RegionRange;
  template <class T> using Same = T;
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

} // namespace bases

} // namespace odsgen
