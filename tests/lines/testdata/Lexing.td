// Snippets in which a comment at the end of a line would change the C++, or draw a warning.
include "mlir/IR/OpBase.td"

def T : Dialect {
  let name = "t";
  let cppNamespace = "::t";
  let extraClassDeclaration = [{
    static_assert(sizeof(R"x(a
)"
b)x") == 7);
    static_assert(sizeof("a\
b") == 3);
  }];
}

class Declaring<string mnemonic, code members> : Op<T, mnemonic> { let extraClassDeclaration = members; }

def CommentsOp : Declaring<"comments", [{
  static constexpr int one = 1; /* A comment
  of two lines, with R"( in it. */
  static int next(int n) {
    switch (n) {
    case 0:
      ++n; // fallthrough
    default:
      return n;
    }
  } // The last line.}]>;

def DirectivesOp : Declaring<"directives", [{#define SUM(a, b) \
    a + \
    b
  #define TEXT(x) #x
  static_assert(SUM(1,
                    2) == 3);
  static_assert(sizeof(TEXT(a
                            b)) == 4);
  #if 1
  static constexpr int one = 1;
  #endif}]>;

def JoinedOp : Declaring<"joined", [{
  static constexpr int one = 1;
  /\
* A comment
  that starts in two halves. */
  static constexpr int tw\
o = 2;
}]>;

def WithinLineOp : Op<T, "within_line"> {
  let builders = [OpBuilder<(ins CArg<"int", "1 // one\n">:$a, CArg<"const char *", [{"//"}]>:$b, CArg<"int", "4 /\n2">:$c)>];
}
