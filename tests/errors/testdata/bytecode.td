// odsgen -gen-bytecode
include "mlir/IR/BytecodeBase.td"
class Listed<list<DialectAttrOrType> all> : DialectAttributes<"D"> { let elems = all; }
// ---
def A : DialectTypes<"A"> { let elems = []; }
def B : DialectTypes<"B"> { let elems = []; }
//  ^ choose one with -bytecode-dialect
// ---
def A : Listed<[]>;
def B : Listed<[]>;
//  ^ duplicate list of attributes for dialect 'D'
// ---
def A : DialectAttribute<(attr)>;
def L : DialectAttributes<"D"> { let elems = [A, ReservedOrDead, ReservedOrDead, A]; }
//                                   ^ duplicate encoding 'A'
// ---
def A : DialectAttribute<(attr)> { let printerPredicate = "$_val.isA()"; }
def B : DialectAttribute<(attr)> { let cType = "A"; }
//  ^ 'B' needs a printerPredicate
def L : Listed<[A, B]>;
// ---
def A : DialectAttribute<(attr "int":$a, VarInt, Bool:$b, Bool:$b, Bool:$signed, Bool:$reader)>;
//                             ^ must be a Bytecode or an Array
//                                       ^ needs a name
//                                                             ^ duplicate member 'b'
//                                                                      ^ is a C++ keyword
//                                                                                    ^ cannot be named 'reader'
def L : Listed<[A]>;
// ---
def A : DialectAttribute<(attr WithParser<"true">:$a, Array<WithType<"int">>:$b)>;
//                             ^ needs a cType
//                                                          ^ needs a cParser or members
def L : Listed<[A]>;
// ---
def Pair : CompositeBytecode { dag members = (attr VarInt:$a, VarInt:$b); }
//  ^ needs a cBuilder
def A : DialectAttribute<(attr Array<Pair>:$pairs)>;
def L : Listed<[A]>;
// ---
def Loop : CompositeBytecode { dag members = (attr VarInt:$a, Loop:$_next); }
//  ^ contains itself
def A : DialectAttribute<(attr Loop:$loop)>;
def L : Listed<[A]>;
// ---
def A : DialectAttribute<(attr)> { let cBuilder = "make($_ctxt)"; }
//                                                      ^ '$_ctxt' has no meaning in cBuilder, which has $_args, $_resultType
def L : Listed<[A]>;
// ---
def Level0 : WithType<"int", VarInt>;
foreach i = 1...40 in
  def Level#i : CompositeBytecode {
    dag members = (attr !cast<Bytecode>("Level" # !sub(i, 1)):$a, !cast<Bytecode>("Level" # !sub(i, 1)):$_b);
  }
def A : DialectAttribute<(attr Level40:$all)>;
//  ^ more than the limit of 100000 members
def L : Listed<[A]>;
