include "Bases.td"

// The names sort in another order than the definitions need.
def Wide : OpInterface<"Wide", [Named]> {
  let cppNamespace = "shapes";
  let methods = [
    InterfaceMethod<"", "int", "getWidth", (ins), "", [{ return 10; }]>,
    // Each of these defaults depends on the op, though none has a placeholder.
    InterfaceMethod<"", "int", "getNext", (ins), "", [{ static int calls; return ++calls; }]>,
    StaticInterfaceMethod<"", "int", "getNextStatic", (ins), "", [{ static int calls; return ++calls; }]>,
    InterfaceMethod<"", "int", "viaMethod", (ins), "", [{ return getNextStatic(); }]>,
    InterfaceMethod<"", "size_t", "viaExtra", (ins), "", [{ return getMargin(); }]>,
    InterfaceMethod<"", "size_t", "viaClass", (ins), "", [{ return ConcreteOp::getOperationName().back(); }]>,
    // An op hides the first of these, and keeps the second.
    InterfaceMethod<"", "int", "pad", (ins "int":$by), "", [{ return by; }]>,
#ifndef MLIR21
    InterfaceMethod<"", "int", "pad", (ins "char":$by), "", [{ return 0; }]>,
#endif
  ];
  let extraTraitClassDeclaration = [{ static size_t getMargin() { return ConcreteOp::getOperationName()[8]; } }];
}

def Tall : OpInterface<"Tall", [Named]> {
  let cppNamespace = "::shapes";
  let methods = [
    InterfaceMethod<"", "int", "getHeight", (ins), "", [{ return 20; }]>,
#ifndef MLIR21
    InterfaceMethod<"Returns an interface that is defined later.", "::shapes::Solid", "getSolid", (ins), "", [{
      return ::llvm::dyn_cast<Solid>($_op.getOperation());
    }]>,
#endif
  ];
}

def Solid : OpInterface<"Solid", [Wide, Tall]> {
  let cppNamespace = "::shapes";
  let methods = [
    InterfaceMethod<"", "int", "scale", (ins "int":$by)>,
#ifndef MLIR21
    InterfaceMethod<"", "std::string", "scale", (ins "const char *":$by), "", [{ return std::string("by ") + by; }]>,
#endif
    InterfaceMethod<"", "void", "bump", (ins "int &":$count), "", [{ ++count; }]>,
    InterfaceMethod<"The op takes this by reference.", "size_t", "measure", (ins "std::string":$text)>,
    InterfaceMethod<"", "int", "getArea", (ins), [{ return $_op.getWidth() * $_self.getHeight(); }]>,
    InterfaceMethod<"", "int", "getVolume", (ins "int":$depth), [{
      // $_type is no placeholder in a comment.
      return getArea(impl, tablegen_opaque_val) * depth + sizeof("$$");
    }]>,
    InterfaceMethod<"", "const char *", "getBoth", (ins), [{ return "body"; }], [{ return "default"; }]>,
    StaticInterfaceMethod<"", "int", "getSides", (ins "int":$extra)>,
    StaticInterfaceMethod<"", "::llvm::StringRef", "getKind", (ins), [{ return ConcreteOp::getOperationName(); }]>,
  ];
  let verify = [{
    if ($_op->hasAttr("hollow"))
      return op->emitOpError("is hollow");
    return ::mlir::success();
  }];
  let extraTraitClassDeclaration = [{ int getPerimeter() { return 2 * ($_op.getWidth() + $_op.getHeight()); } }];
}

def Switched : OpInterface<"Switched"> {
  let methods = [InterfaceMethod<"", "bool", "isOn", (ins), "", [{ return !$_op->hasAttr("off"); }]>];
  let extraClassOf = [{ return $_op.isOn(); }];
  let verifyWithRegions = 1;
  let verify = [{
    if (!$_op->hasAttr("late"))
      return ::mlir::success();
    return $_op->emitOpError("is late");
  }];
}

def Marker : OpInterface<"Marker">;

def DeclaresOnly : DeclareOpInterfaceMethods<Marker>;

// This name sorts after the next.
def Sized : TypeInterface<"Sized"> {
  let cppNamespace = "::shapes";
  let methods = [
    InterfaceMethod<"", "unsigned", "getBits">,
    StaticInterfaceMethod<"", "bool", "isPacked", (ins), "", [{ return false; }]>,
  ];
  let extraSharedClassDeclaration = [{ unsigned getBytes() const { return ($_type.getBits() + 7) / 8; } }];
}

def Aligned : TypeInterface<"Aligned", [Sized]> {
  let cppNamespace = "::shapes";
  let methods = [InterfaceMethod<"", "unsigned", "getAlignment", (ins "unsigned":$least), "", [{
    return std::max<unsigned>(least, sizeof($_type));
  }]>];
  let extraClassOf = [{ return $_type.getBits() != 1; }];
}

// A snippet of this one needs a model to be complete.
def Tinted : AttrInterface<"Tinted"> {
  let cppNamespace = "::shapes";
  let methods = [
    InterfaceMethod<"", "int", "getTint">,
    InterfaceMethod<"", "int", "getShade", (ins "int":$by), "", [{ return by + bool($_attr); }]>,
    StaticInterfaceMethod<"", "int", "getDepth", (ins), "", [{ return 8; }]>,
  ];
  let extraClassDeclaration = [{
    struct Grey : FallbackModel<Grey> {
      int getTint(::mlir::Attribute) const { return 128; }
      int getShade(::mlir::Attribute, int by) const { return -by; }
      static int getDepth() { return 1; }
    };
  }];
}

#ifndef MLIR21
def Pricing : DialectInterface<"Pricing"> {
  let cppNamespace = "::shapes";
  let methods = [
    InterfaceMethod<"", "int", "getPrice", (ins "::mlir::Operation *":$op), [{ return op->getNumRegions(); }]>,
    InterfaceMethod<"", "int", "getPrice", (ins "::mlir::Type":$type), [{ return 7; }]>,
    InterfaceMethod<"", "void", "discount", (ins "int &":$price)>,
#ifdef MLIR23
    PureVirtualInterfaceMethod<"", "int", "getFloor">,
    InterfaceMethodDeclaration<"", "int", "getCeiling", (ins "int":$floor)>,
#endif
  ];
}
#endif

def EvenWidth : ConfinedType<AnyInteger, [CPred<"type.getIntOrFloatBitWidth() % 2 == 0">]> {
  let cppFunctionName = "isEvenWidth";
}
def Scalar : AnyTypeOf<[F32, Index, Aligned]> { let cppFunctionName = "isScalar"; }
def Small : ConfinedAttr<I64Attr, [IntMaxValue<9>]> { let cppFunctionName = "isSmall"; }
