// ---
def A { int x = 1 }
//               ^ expected ';', found '}'
// ---
def A { int x = ; int y = ); }
//              ^ expected a value
//                        ^ expected a value
def B { int z = A.x; }
// ---
class C;
def A : C
//       ^ expected ';', found 'def'
def B : C;
// ---
def A {
//    ^ note: to match this '{'
  int x = 1;
  def B;
//^ expected '}'
// ---
class C { int x; }
let x = 1 in {
  def A = C;
//      ^ expected '{' or ';'
  def B : C { C other = A; int y = z; }
//                                 ^ 'z' is not defined
}
// ---
def A {};
//      ^ takes no ';'
// ---
class C { int x; }
def A : C { x = 1; }
//          ^ 'x' needs 'let' before it
// ---
  clas C;
//^ did you mean 'class'?
def A : C;
// ---
def A { int list = 1; }
//          ^ found the keyword 'list'
// ---
def A { code c = [{ open }
//               ^ unterminated code block
}
// ---
def A; /* open
//     ^ unterminated comment
// ---
def A { string s = "a\qb"; }
//                   ^ invalid escape
// ---
def A { int x = 99999999999999999999; }
//              ^ does not fit in 64 bits
// ---
def A { string s = “a”;
//                 ^ unexpected character '“'
}
// ---
def A { int x = !ad(1, 2); }
//              ^ unknown operator '!ad'; did you mean '!add'?
// ---
def A { int x = !sub(1, 2, 3); }
//              ^ !sub takes 2 operands, found 3
def B { int x = !add(1); }
//              ^ at least 2 operands
def C { int x = !cast(1); }
//                   ^ a type after !cast
// ---
def op;
def A { dag d = (op 1:x); }
//                    ^ a name that starts with '$'
def B { dag d = (op 1:$ ); }
//                    ^ expected a name after '$'
def C { dag d = (op, 1); }
//                 ^ expected a value
def D { dag d = (1 2); }
//               ^ a dag's operator
// ---
multiclass M {}
//            ^ at least one statement
// ---
  #ifdef A
//^ no #endif
// ---
  #endif
//^ without #ifdef
// ---
#ifdef A
#else
  #else
//^ a second #else
#endif
// ---
#define A 1
//        ^ only a comment may follow #define A
// ---
#ifdef 1
//     ^ expected a macro name
#endif
// ---
  #include "guarded.td"
//^ 'include' has no '#'
def A : Missing;
// ---
include guarded
//      ^ a file name in quotes
// ---
include "garded.td"
//      ^ could not find include file 'garded.td'; did you mean 'guarded.td'?
include "subs/else.td"
//      ^ did you mean 'sub/else.td'?
include "sub"
//      ^ is a directory
def A : WouldBeInThere;
def B { int x = ; }
//              ^ expected a value
// ---
// unlike llvm-tblgen, which runs out of memory
include "case.td"
//      ^ include cycle
// ---
defvar names = ["a", "b", "c"];
defvar unused = names[0 2];
//                      ^ expected ']' or ',' after an index
// ---
defvar a = !switch(1, 1: 2);
//                        ^ expected ',' and another case or the default
defvar b = !switch(1, 2);
//         ^ !switch takes a key, at least one case and a default
defvar c = !switch(1, 2, 3: 4, 5);
//                     ^ expected ':' after a case
