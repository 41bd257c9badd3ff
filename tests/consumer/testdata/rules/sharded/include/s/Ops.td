include "mlir/IR/OpBase.td"

def S_Dialect : Dialect {
  let name = "s";
  let cppNamespace = "::s";
}

def S_AOp : Op<S_Dialect, "a"> { let arguments = (ins I32:$x); }
def S_BOp : Op<S_Dialect, "b"> { let arguments = (ins I32:$x); }
def S_COp : Op<S_Dialect, "c"> { let results = (outs I32:$y); }
