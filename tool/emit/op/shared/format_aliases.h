// An alias after an operand, as in `%0 #map`, would be read as a result number.
// There the attribute is printed as it is in a local scope, which has no
// aliases.
#pragma once

#include "printer.h"

namespace odsgen {

inline bool hasAlias(Attribute attr) {
  constexpr auto none = mlir::OpAsmAliasResult::NoAlias;
  llvm::raw_null_ostream name;
  auto own = llvm::dyn_cast<mlir::OpAsmAttrInterface>(attr);
  auto *dialect =
      attr.getDialect().getRegisteredInterface<mlir::OpAsmDialectInterface>();
  return (own && own.getAlias(name) != none) ||
         (dialect && dialect->getAlias(attr, name) != none);
}

inline bool canAvoidAlias(Attribute attr, bool hasShortForm) {
  return hasShortForm ||
         llvm::isa<mlir::AffineMapAttr, mlir::IntegerSetAttr>(attr);
}

template <class T>
void printAfterOperand(Printer &p, unsigned field, unsigned slot,
                       bool hasShortForm, void (*print)(Printer &, unsigned)) {
  // The name is "%" while MLIR only collects aliases.
  std::string name;
  llvm::raw_string_ostream stream(name);
  p.out.printOperand(values(p, slot).front(), stream);
  Attribute value = attr(p, field);
  if (!value || !canAvoidAlias(value, hasShortForm) || !hasAlias(value) ||
      name == "%" || StringRef(name).contains('#'))
    return print(p, field);
  if constexpr (mlir::AsmPrinter::detect_has_print_method<T>::value)
    return llvm::cast<T>(value).print(p.out);
  p.out.getStream() << value;
}

} // namespace odsgen
