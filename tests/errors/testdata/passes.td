// odsgen -gen-pass-decls
include "mlir/Pass/PassBase.td"
// ---
def A : Pass<"same">;
def B : Pass<"same">;
//  ^ warning: two passes have the argument 'same'
// ---
def CSE : Pass<"a">;
def Cse : Pass<"b">;
//  ^ duplicate macro 'GEN_PASS_DEF_CSE'
// ---
  def "a-b" : Pass<"a">;
//^ cannot be the name of a pass's class
// ---
def A : Pass<?>;
//  ^ needs a value for 'argument'
// ---
def A : Pass<"a"> {
  let options = [
    Option<"inline", "inline", "bool", "", "">,
//  ^ 'inline' is a C++ keyword
    Option<"max-size", "max", "int", "", "">,
//  ^ 'max-size' is not a C++ identifier
    Option<"again", "max", "int", "", "">,
//  ^ duplicate option 'max'
    Option<"untyped", "untyped", "", "", "">,
//  ^ option 'untyped' needs a C++ type
  ];
  let statistics = [Statistic<"again", "again", "">];
//                  ^ duplicate C++ name 'again'
}
