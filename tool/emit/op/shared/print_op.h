// Prints an op in its custom form, or in the generic form if that would lose
// it.
#pragma once

#include "mlir/IR/OpImplementation.h"
#include "tables.h"

namespace odsgen {

/// MLIR's own builds a string to compare the dialect with.
inline StringRef printedName(Operation *op, StringRef defaultDialect) {
  StringRef name = op->getName().getStringRef();
  if (size_t dot = defaultDialect.size();
      dot < name.size() && name[dot] == '.' &&
      name.starts_with(defaultDialect) && name.find('.') == name.rfind('.'))
    name = name.drop_front(dot + 1);
  return name;
}

/// MLIR prints the regions of any op with its default dialect, but parses them
/// with it only in the custom form. So the op hides it meanwhile.
inline thread_local bool printsGenericForm = false;

template <class Op> StringRef defaultDialectHook() {
  return printsGenericForm ? "" : StringRef(Op::getDefaultDialect());
}

inline void printOpWithFormat(const void *opInfo, Operation *op,
                              mlir::OpAsmPrinter &out,
                              StringRef defaultDialect) {
  const OpInfo &info = as<OpInfo>(opInfo);
  Printer printer{out, op, info.shape, defaultDialect};
  if (!info.keepsCustomForm || info.keepsCustomForm(printer)) {
    out.getStream() << printedName(op, defaultDialect);
    return info.printFormat(printer);
  }
  bool wasPrinting = std::exchange(printsGenericForm, true);
  out.printGenericOp(op);
  printsGenericForm = wasPrinting;
}

} // namespace odsgen
