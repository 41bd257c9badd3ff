def A { int x = 1 } // error at ` }`: expected ';', found '}'
// -----
def A { int x = ; int y = ); } // error at `;`: expected a value | error at `)`: expected a value
def B { int z = A.x; }
// -----
class C;
def A : C // error at ` //`: expected ';', found 'def'
def B : C;
// -----
def A { // note at `{`: to match this '{'
  int x = 1;
def B; // error at `def`: expected '}'
// -----
class C { int x; }
let x = 1 in {
  def A = C; // error at `=`: expected '{' or ';'
  def B : C { C other = A; int y = z; } // error at `z`: 'z' is not defined
}
// -----
def A {}; // error at `;`: takes no ';'
// -----
class C { int x; }
def A : C { x = 1; } // error at `x`: 'x' needs 'let' before it
// -----
clas C; // error at `clas`: did you mean 'class'?
def A : C;
// -----
def A { int list = 1; } // error at `list`: found the keyword 'list'
// -----
def A { code c = [{ open } // error at `[{`: unterminated code block
}
// -----
def A; /* open // error at `/*`: unterminated comment
// -----
def A { string s = "a\qb"; } // error at `\`: invalid escape
// -----
def A { int x = 99999999999999999999; } // error at `99`: does not fit in 64 bits
// -----
def A { string s = “a”; // error at `“`: unexpected character '“'
}
// -----
def A { int x = !ad(1, 2); } // error at `!`: unknown operator '!ad'; did you mean '!add'?
// -----
def A { int x = !sub(1, 2, 3); } // error at `!`: !sub takes 2 operands, found 3
def B { int x = !add(1); } // error at `!`: at least 2 operands
def C { int x = !cast(1); } // error at `(`: a type after !cast
// -----
def op;
def A { dag d = (op 1:x); } // error at `x`: a name that starts with '$'
def B { dag d = (op 1:$ ); } // error at `$`: expected a name after '$'
def C { dag d = (op, 1); } // error at `,`: expected a value
def D { dag d = (1 2); } // error at `1`: a dag's operator
// -----
multiclass M {} // error at `}`: at least one statement
// -----
#ifdef A // error at `#`: no #endif
// -----
#endif // error at `#`: without #ifdef
// -----
#ifdef A
#else
#else // error at `#`: a second #else
#endif
// -----
#define A 1 // error at `1`: only a comment may follow #define A
// -----
#ifdef 1 // error at `1`: expected a macro name
#endif
// -----
#include "guarded.td" // error at `#`: 'include' has no '#'
def A : Missing;
// -----
include guarded // error at `guarded`: a file name in quotes
// -----
include "garded.td" // error at `"`: could not find include file 'garded.td'; did you mean 'guarded.td'?
include "subs/else.td" // error at `"`: did you mean 'sub/else.td'?
include "sub" // error at `"`: is a directory
def A : WouldBeInThere;
def B { int x = ; } // error at `;`: expected a value
// -----
// unlike llvm-tblgen, which runs out of memory
include "case.td" // error at `"`: include cycle
