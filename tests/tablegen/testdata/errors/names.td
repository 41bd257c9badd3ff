// ---
class Type;
def Int32 : Type;
def ins;
class Op { dag arguments; string summary; }
def A : Op {
  let argumnets = (ins);
//    ^ 'A' has no field 'argumnets'; did you mean 'arguments'?
  let arguments = (ins Int23:$a, Flot:$b);
//                     ^ did you mean 'Int32'?
//                               ^ 'Flot' is not defined
  let summary = 1;
//              ^ field 'summary' needs a value of type string, found '1' of type int
}
def UsesBroken { Op op = A; }
def B : Opp { let anything = whatever; }
//      ^ did you mean 'Op'?
def C : Int32;
//      ^ is a def, not a class
def D { Type t = Type; }
//               ^ is a class, not a value
def E { Typ t; int u = t; }
//      ^ there is no class named 'Typ'
// ---
class Box<int n> { int v = n; }
//            ^ note: it is declared here
def A : Box<"s"> { let w = 1; }
//          ^ parameter 'n' of 'Box' needs a value of type int
//                     ^ has no field 'w'
def B : Box;
//      ^ needs a value for its parameter 'n'
def C : Box<1, 2>;
//             ^ too many arguments
def D : Box<m = 1>;
//          ^ has no parameter 'm'
def E : Box<1, n = 1>;
//             ^ given twice
def F : Box<n = 1, 2>;
//                 ^ cannot follow one with a name
def G : Box<1>, Box<2>;
//              ^ already derives from 'Box'
def H { int x = Box<1>.vv; }
//                     ^ has no field 'vv'
// ---
def A;
//  ^ note: it is declared here
def A;
//  ^ there is already a def named 'A'
defvar A = 1;
//     ^ there is already a def named 'A'
defvar v = 1;
defvar v = 2;
//     ^ there is already a variable named 'v'
class C { int x; }
class C;
//    ^ already defined
multiclass M { def a; }
multiclass M { def b; }
//         ^ already defined
deftype T = int;
deftype T = bit;
//      ^ there is already a type
class T;
//    ^ there is already a type
deftype U = C;
//          ^ cannot name the class
class P<int a, int a>;
//                 ^ already a template parameter
class N<string NAME>;
//             ^ reserved
def F { int x; defvar x = 1; }
//                    ^ already a field
def G { defvar x = 1; int x; }
//                        ^ already a variable
def H { defvar x = 1; defvar x = 2; }
//                           ^ already a variable
def I { int x; list<int> l = !foreach(x, [1], x); }
//                                    ^ already a field
// ---
foreach i = [1, 1] in def A # i;
//                        ^ there is already a def named 'A1'
// ---
// unlike llvm-tblgen, which silently drops the second record
multiclass M { def x; }
foreach i = [1, 2] in defm : M;
//                           ^ there is already a def named 'anonymous_0x'
// ---
class C;
multiclass Many { def a; }
defm A : C;
//       ^ is a class, not a multiclass
defm B : Mani;
//       ^ did you mean 'Many'?
def D : Many;
//      ^ use it with 'defm'
foreach i = [1] in class Inner;
//                       ^ cannot be defined inside
multiclass S { defset list<C> Set = { def a : C; } }
//                            ^ cannot be defined inside
// ---
class Base { string summary; }
class Op<string summary> : Base { let summary = summary; }
//                                              ^ is set to itself
def A : Op<"a">;
// ---
class C;
def target : C;
def A { C c = !cast<C>("traget"); }
//            ^ no record named 'traget'; did you mean 'target'?
def plain;
def B { C c = !cast<C>("plain"); }
//            ^ cannot cast 'plain'
// ---
defvar broken = missing;
//              ^ not defined
def A { int x = broken; }
multiclass M { def a { int x = absent; } }
//                             ^ not defined
defm B : M;
def C { int x = Ba.x; }
// ---
class C<int used, int unused> { int x = used; }
//                    ^ warning: unused template argument: C:unused
multiclass M<int unused> { def a; }
//               ^ warning: M::unused
// ---
// unlike llvm-tblgen, which crashes
class A;
class B : A;
class A : B;
//        ^ would derive from itself
// ---
defvar A = 1;
def A;
//  ^ note: it is declared here
def A;
//  ^ there is already a def named 'A'
// ---
def S;
//  ^ note: it is declared here
defset list<int> S = {}
//               ^ there is already a def named 'S'
defset list<int> T = {}
defset list<int> T = {}
//               ^ there is already a variable named 'T'
// ---
  def;
//^ note: it is declared here
defvar anonymous_0 = 1;
//     ^ there is already a def named 'anonymous_0'
// ---
  def;
//^ note: it is declared here
def anonymous_0;
//  ^ there is already a def named 'anonymous_0'
