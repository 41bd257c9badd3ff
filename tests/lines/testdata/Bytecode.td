include "mlir/IR/BytecodeBase.td"

def Odd : WithParser<"badReader", WithPrinter<"badWriter", WithType<"int">>>;
def UnitAttr : DialectAttribute<(attr Odd:$odd)> {
  let cBuilder = "badBuilt";
  let printerPredicate = "badPredicate";
}
def : DialectAttributes<"t"> { let elems = [UnitAttr]; }
