// The constant tables that describe an op. They hold nothing that an
// MLIRContext owns. Functions that thin wrappers call are never inlined, here
// and in the other parts: that is what keeps the wrappers thin.
#pragma once

#include "accessors.h"
#include "hook_tables.h"
#include "mlir/IR/Builders.h"

// Marks what seldom runs. The optimiser spends less time on it.
#if defined(__clang__)
#define odsgen_RARE __attribute__((__noinline__, __minsize__))
#elif defined(__GNUC__)
#define odsgen_RARE __attribute__((__noinline__, __cold__))
#else
#define odsgen_RARE LLVM_ATTRIBUTE_NOINLINE
#endif

namespace odsgen {

/// Gives back the object behind a pointer whose type a table has erased.
template <class T> std::remove_reference_t<T> &as(const void *object) {
  return *static_cast<std::remove_reference_t<T> *>(const_cast<void *>(object));
}

/// What a condition needs beside its subject.
enum class Needs : uint8_t { Nothing, Op, Members, OpAndMembers };

/// The subject of a condition is the opaque pointer of a type or attribute, or
/// the address of a region, a block or a property.
struct Constraint {
  /// Null if there is no predicate at all.
  const char *summary = nullptr;
  /// Null if the condition always holds, or needs members.
  bool (*holds)(const void *subject, Operation *op) = nullptr;
  /// Stands in for a summary that has C++ expressions in it.
  void (*describe)(mlir::InFlightDiagnostic &diag, const void *subject,
                   Operation *op) = nullptr;
  Needs needs = Needs::Nothing;
};

enum class Arity : uint8_t { Single, Optional, Variadic, Nested };

/// One declared operand, result, region or successor.
struct Group {
  const char *name;
  Arity arity;
  Constraint constraint = {};
  /// The field that splits a nested group.
  unsigned sizesField = 0;
};

struct GroupList {
  const Group *groups = nullptr;
  uint16_t size = 0;
  /// How many of the groups have a variable length.
  uint16_t lists = 0;
  /// The field with the size of each group, or -1.
  int16_t sizesField = -1;
  /// The field before which bytecode older than version 6 has those sizes.
  int16_t legacyField = -1;

  unsigned singles() const { return size - lists; }
};

/// The C++ class of a stored attribute.
struct AttrClass {
  /// Stores the attribute if it is null or of this class.
  bool (*store)(void *slot, Attribute attr);
  StringRef (*name)();
  unsigned size;
};

template <class T> bool storeAs(void *slot, Attribute attr) {
  T typed = llvm::dyn_cast_or_null<T>(attr);
  if (attr && !typed)
    return false;
  as<T>(slot) = typed;
  return true;
}

template <class T> StringRef nameOf() { return llvm::getTypeName<T>(); }

template <class T>
inline constexpr AttrClass attrClass = {storeAs<T>, nameOf<T>, sizeof(T)};

/// The snippets of a native property.
struct PropertyClass {
  void (*assign)(void *slot, const void *value);
  LogicalResult (*fromAttr)(void *slot, Attribute attr, Emitter emitError);
  Attribute (*toAttr)(const void *slot, MLIRContext *ctx);
  llvm::hash_code (*hash)(const void *slot);
  /// Null without a default value.
  void (*reset)(void *slot) = nullptr;
  /// Null if the op encodes its properties itself. The classes of the reader
  /// and the writer need not be declared here.
  LogicalResult (*read)(void *slot, void *reader) = nullptr;
  void (*write)(void *slot, void *writer, MLIRContext *ctx) = nullptr;
  /// Null unless the op's format leaves out the default value.
  bool (*isDefault)(Operation *op) = nullptr;
};

using WrapFn = Attribute (*)(Builder &builder, const void *value);

// The flags of a Field. For an enum, each `|` would search all of LLVM's.
inline constexpr uint8_t Required = 1;
/// A new op gets the default value.
inline constexpr uint8_t Defaulted = 2;
/// A builder fills it in from a nested operand group.
inline constexpr uint8_t Computed = 4;
/// The format spells it out, so no dictionary has it.
inline constexpr uint8_t InFormat = 8;
/// The dictionary of `prop-dict` has these segment sizes.
inline constexpr uint8_t InPropDict = 16;

/// An attribute, a native property or, with neither class, segment sizes.
struct Field {
  StringRef name;
  unsigned offset;
  /// Where the op's registered attribute names have this one.
  uint16_t nameIndex;
  /// The number of segment sizes.
  uint16_t count;
  uint8_t flags;
  const AttrClass *attr = nullptr;
  const PropertyClass *property = nullptr;
  Constraint constraint = {};
  Attribute (*makeDefault)(Builder &builder) = nullptr;
  WrapFn wrap = nullptr;

  bool isSegments() const { return !attr && !property; }
  void *in(const void *storage) const {
    return const_cast<char *>(static_cast<const char *>(storage)) + offset;
  }
};

/// Handles a Properties struct that is more than bytes.
struct Lifetime {
  void (*construct)(void *storage, const void *from);
  void (*destroy)(void *storage);
  void (*assign)(void *storage, const void *from);
  bool (*equal)(const void *left, const void *right);
  /// Once made, it is only bytes.
  bool isTrivial;
};

template <class Properties> constexpr unsigned sizeOf() {
  static_assert(sizeof(Properties) <= 2040,
                "an Operation holds at most 2,040 bytes of properties");
  return sizeof(Properties);
}

/// The layout of a Properties struct. OperationState keeps references to
/// callables that delete and assign its properties: this is both.
struct Layout {
  /// Zero if the op keeps its attributes in its dictionary.
  unsigned size = 0;
  const Lifetime *lifetime = nullptr;
  /// Only for state_typed.h.
  void *(*attach)(OperationState &state, void *borrowed) = nullptr;

  /// The room that builders, parsers and readers keep for properties.
  static constexpr unsigned room = 128;
  bool isTrivial() const { return !lifetime || lifetime->isTrivial; }
  bool fitsRoom() const { return size <= room && isTrivial(); }
  void *constructInRoom(void *storage) const {
    std::memset(storage, 0, room);
    if (lifetime)
      lifetime->construct(storage, nullptr);
    return storage;
  }

  void construct(void *storage, const void *from) const {
    if (lifetime)
      lifetime->construct(storage, from);
    else if (from)
      std::memcpy(storage, from, size);
    else
      std::memset(storage, 0, size);
  }
  void operator()(PropertyRef owned) const {
    if (lifetime)
      lifetime->destroy(address(owned));
    ::operator delete(address(owned));
  }
  void assign(void *to, const void *from) const {
    if (lifetime)
      lifetime->assign(to, from);
    else if (size)
      std::memmove(to, from, size);
  }
  void operator()(PropertyRef to, PropertyRef from) const {
    assign(address(to), address(from));
  }
};

/// The parts of an op. Ops with the same parts share one shape.
struct Shape {
  GroupList operands, results, regions, successors;
  ArrayRef<Field> fields;
  /// In the order declared: an operand's index, or the complement of a field's.
  ArrayRef<int16_t> arguments;
  ArrayRef<StringRef> attrNames;
  Layout layout;
};

using InferFn = LogicalResult (*)(MLIRContext *, std::optional<mlir::Location>,
                                  mlir::ValueRange, mlir::DictionaryAttr,
                                  PropertyRef, mlir::RegionRange,
                                  llvm::SmallVectorImpl<Type> &);

/// The list ends in null.
inline LogicalResult verifyAll(const VerifyFn *verifier, Operation *op) {
  for (; *verifier; ++verifier)
    if (failed((*verifier)(op)))
      return llvm::failure();
  return llvm::success();
}

struct Printer {
  mlir::OpAsmPrinter &out;
  Operation *op;
  const Shape &shape;
  /// That of the op's region. Only the printer's check has it.
  StringRef defaultDialect = {};
};

/// A null function is one that the op does not have.
struct OpInfo {
  const char *name;
  /// Also the id of the op's Properties.
  mlir::TypeID (*id)();
  const Shape &shape;
  InferFn infer = nullptr;
  /// Prints the op's format, without going through its class.
  void (*printFormat)(Printer &) = nullptr;
  /// Null if the custom form holds every op.
  bool (*keepsCustomForm)(Printer &) = nullptr;
  /// A null trait is among the op's LateParts.
  ArrayRef<const Trait *> traits = {};
  VerifyFn verifyInvariants = nullptr;
  Hooks hooks = {};
  /// Runs the verifiers, in a build without optimisation.
  LogicalResult (*enter)(const VerifyFn *, Operation *) = nullptr;
  /// Stands in for getDefaultDialect, if the op may print in the generic form.
  StringRef (*defaultDialect)() = nullptr;
};

} // namespace odsgen
