// mlir-tblgen's output for these does not compile.
include "mlir/Pass/PassBase.td"

def Sizes : ListOption<"sizes", "sizes", "int", ""> { let defaultValue = "{2, 3}"; }

def Fold : Pass<"fold"> {
  let summary = [{Ends a raw string: )PD" )PO" )PS"}];
  let options = [
    Option<"options", "options", "int", "1", "", "::llvm::cl::Hidden // a comment">,
    Sizes,
  ];
}

def FoldPass : Pass<"fold-pass"> { let constructor = "nullptr"; }
