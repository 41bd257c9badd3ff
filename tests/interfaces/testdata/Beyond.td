// mlir-tblgen crashes on these, or its output does not compile or does not work.
include "mlir/IR/OpBase.td"

def Counted : TypeInterface<"Counted"> {
  let cppNamespace = "::first";
  let methods = [InterfaceMethod<"", "int", "count", (ins), [{ return 1; }]>];
}

def Namesake : TypeInterface<"Counted"> {
  let cppNamespace = "::second";
  let methods = [InterfaceMethod<"", "int", "countAgain", (ins), "", [{ return 2; }]>];
}

def Flexible : TypeInterface<"Flexible", [Counted, Namesake]> {
  let cppNamespace = "::first";
  let methods = [
    InterfaceMethod<"Hides the base's.", "int", "count", (ins), [{ return 3; }]>,
    InterfaceMethod<"Ends in a backslash \\", "int", "unnamed", (ins "int", "int")>,
    InterfaceMethod<"", "int", "defaulted", (ins "int":$impl, CArg<"int", "5">:$more), "", [{
      return impl + more + $_self.unnamed(0, 0);
    }]>,
    InterfaceMethod<"", "int", "take", (ins "std::unique_ptr<int>":$owned, "std::string &&":$text)>,
    InterfaceMethod<"The type needs its namespace outside the class.", "Counted", "getBase", (ins), [{ return $_type; }]>,
  ];
}

#ifndef MLIR21
def Hooks : DialectInterface<"Hooks"> {
  let methods = [
    InterfaceMethod<"", "int", "byDefault", (ins), "", [{ return extra(); }]>,
    InterfaceMethod<"", "int", "missing">,
  ];
  let extraClassDeclaration = [{ int extra() const { return 4; } }];
}
#endif

class Boolean : Type<CPred<"$_self == ::mlir::IntegerType::get($_ctxt, 1)">> { let cppFunctionName = "isBoolean"; }
def Flag : Boolean;
def Bit : Boolean;
def Anything : Type<?> { let cppFunctionName = "isAnything"; }
