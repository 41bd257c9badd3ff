#include "mlir/IR/ODSSupport.h"

namespace outer::t {

struct Span {
  int length;
  bool operator==(const Span &other) const { return length == other.length; }
};

struct Weight {
  int64_t grams = 0;
  bool operator==(const Weight &other) const { return grams == other.grams; }
};

inline llvm::hash_code hash_value(const Weight &weight) {
  return llvm::hash_value(weight.grams);
}

inline raw_ostream &operator<<(raw_ostream &os, const Weight &weight) {
  return os << weight.grams << 'g';
}

inline raw_ostream &operator<<(raw_ostream &os, const Span &span) {
  return os << span.length;
}

} // namespace outer::t
