// Support for Calls.cpp, which exercise.go writes.
#ifndef RULES_ODS_TESTS_EXERCISE_H
#define RULES_ODS_TESTS_EXERCISE_H

#include "mlir/IR/Builders.h"
#include "mlir/IR/OpDefinition.h"

namespace exercise {

template <typename T> constexpr bool isOptional = false;
template <typename T> constexpr bool isOptional<std::optional<T>> = true;
template <typename T> constexpr bool isArrayRef = false;
template <typename T> constexpr bool isArrayRef<llvm::ArrayRef<T>> = true;
template <typename T> using Begin = decltype(std::declval<T &>().begin());

/// The calls on one op, and the stream that records their results.
class Run {
public:
  Run(mlir::Operation *op, llvm::raw_ostream &os);
  ~Run();

  template <typename T> void show(const char *label, T &&value) {
    os << label << ": ";
    print(value);
    os << '\n';
  }

  /// Makes a copy of the op, for showCopy to print after a change.
  mlir::Operation *copy();
  /// The same, with none of the op's attributes or properties.
  mlir::Operation *emptiedCopy();
  void showCopy(const char *label);

  /// Makes a state, for showBuilt to turn into an op after a builder fills it.
  mlir::OperationState &newState();
  void showBuilt(const char *label);
  void showCreated(mlir::Operation *created, const char *label);

  template <typename Attr>
  Attr unlessDefault(Attr value, llvm::StringRef name) {
    return emptiedCopy()->getAttr(name) == value ? Attr() : value;
  }

  template <typename Op>
  void compareProperties(const char *label, Op op,
                         const typename Op::Properties &other) {
    auto &own = op.getProperties();
    show(label, Op::getPropertiesAsAttr(op.getContext(), other));
    os << (own == other) << (own != other)
       << (Op::computePropertiesHash(own) == Op::computePropertiesHash(other))
       << '\n';
  }

  mlir::Operation *const op;
  llvm::raw_ostream &os;
  mlir::OpBuilder builder;
  mlir::ImplicitLocOpBuilder locatedBuilder;

private:
  void printEntity(mlir::Value value);
  void printEntity(mlir::Region *region);
  void printEntity(mlir::Block *block);

  template <typename Reference> void print(Reference &&value) {
    using T = llvm::remove_cvref_t<Reference>;
    if constexpr (std::is_base_of_v<mlir::Value, T> || std::is_pointer_v<T>) {
      printEntity(value);
    } else if constexpr (std::is_same_v<T, mlir::Region>) {
      printEntity(&value);
    } else if constexpr (std::is_same_v<T, mlir::OpOperand>) {
      os << "operand " << value.getOperandNumber();
    } else if constexpr (std::is_same_v<T, llvm::APFloat>) {
      os << value.convertToDouble();
    } else if constexpr (std::is_same_v<T, std::pair<unsigned, unsigned>>) {
      os << value.first << '+' << value.second;
    } else if constexpr (std::is_enum_v<T> || std::is_integral_v<T>) {
      os << static_cast<int64_t>(value);
    } else if constexpr (isOptional<T>) {
      value ? print(*value) : void(os << "nullopt");
    } else if constexpr (std::is_base_of_v<mlir::Attribute, T>) {
      os << mlir::Attribute(value);
    } else if constexpr (std::is_same_v<T, mlir::MutableOperandRangeRange>) {
      print(mlir::OperandRangeRange(value));
    } else if constexpr (llvm::is_detected<Begin, T>::value &&
                         !std::is_convertible_v<T, llvm::StringRef>) {
      os << '[';
      for (auto &&element : value) {
        print(element);
        os << ';';
      }
      os << ']';
    } else {
      os << value;
    }
  }

  mlir::Operation *replaceCopy(mlir::Operation *next);

  mlir::Operation *lastCopy = nullptr;
  std::optional<mlir::OperationState> state;
};

/// Returns a different value of the same type, where that is easy.
template <typename T> T another(T value) {
  if constexpr (std::is_same_v<T, bool>)
    return !value;
  else if constexpr (std::is_integral_v<T>)
    return value ^ 1;
  else if constexpr (std::is_same_v<T, llvm::StringRef>)
    return "another";
  else if constexpr (isOptional<T> || isArrayRef<T>)
    return T{};
  else
    return value;
}

/// Passes a getter's result to a setter, whose parameter may not be optional.
template <typename Param, typename T> Param forSetter(const T &value) {
  if constexpr (isOptional<T> && !isOptional<Param>)
    return value.value_or(Param{});
  else
    return value;
}

mlir::Type typeOf(mlir::Value value);
llvm::SmallVector<mlir::ValueRange> groups(mlir::OperandRangeRange ranges);
void grow(mlir::MutableOperandRange range, mlir::Operation *source);
void grow(mlir::MutableOperandRangeRange ranges, mlir::Operation *source);
void clear(mlir::MutableOperandRange range);
void clear(mlir::MutableOperandRangeRange ranges);

struct Steps {
  using Step = void (*)(Run &);
  Step verifyAdaptors, readAdaptors, read, change, rebuild;
};

void addSteps(llvm::StringRef opName, Steps steps);

/// A static Register has the driver run the functions of Calls on each op of
/// the class Calls::Self.
template <typename Calls> struct Register {
  using Op = typename Calls::Self;
  using Adaptor = typename Op::Adaptor;

  Register() {
    addSteps(Op::getOperationName(),
             {verifyAdaptors, readAdaptors,
              [](Run &run) { Calls::read(run, Op(run.op)); },
              [](Run &run) { Calls::change(run, Op(run.op)); },
              [](Run &run) { Calls::rebuild(run, Op(run.op)); }});
  }

  static void verifyAdaptors(Run &run) {
    mlir::Location location = run.op->getLoc();
    run.show("of the op", succeeded(Adaptor(Op(run.op)).verify(location)));
    Adaptor bare(run.op->getOperands(), run.op->getRawDictionaryAttrs());
    run.show("without properties", succeeded(bare.verify(location)));
  }

  static void readAdaptors(Run &run) {
    Op op(run.op);
    llvm::SmallVector<mlir::Value> reversed(llvm::reverse(op->getOperands()));
    for (Adaptor adaptor :
         {Adaptor(op), Adaptor(reversed, op),
          Adaptor(reversed, op->getAttrDictionary(), op->getPropertiesStorage(),
                  op->getRegions())})
      Calls::readAdaptor(run, adaptor);

    llvm::SmallVector<mlir::Attribute> constants;
    while (constants.size() < reversed.size())
      constants.push_back(run.builder.getIndexAttr(constants.size()));
    typename Op::FoldAdaptor fold(constants, op);
    Calls::readAdaptor(run, fold);
  }
};

} // namespace exercise

#endif
