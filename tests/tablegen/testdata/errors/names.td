class Type;
def Int32 : Type;
def ins;
class Op { dag arguments; string summary; }
def A : Op {
  let argumnets = (ins); // error at `argumnets`: 'A' has no field 'argumnets'; did you mean 'arguments'?
  let arguments = (ins Int23:$a, Flot:$b); // error at `Int23`: did you mean 'Int32'? | error at `Flot`: 'Flot' is not defined
  let summary = 1; // error at `1;`: field 'summary' needs a value of type string, found '1' of type int
}
def UsesBroken { Op op = A; }
def B : Opp { let anything = whatever; } // error at `Opp`: did you mean 'Op'?
def C : Int32; // error at `Int32`: is a def, not a class
def D { Type t = Type; } // error at `Type;`: is a class, not a value
def E { Typ t; int u = t; } // error at `Typ`: there is no class named 'Typ'
// -----
class Box<int n> { int v = n; } // note at `n>`: it is declared here
def A : Box<"s"> { let w = 1; } // error at `"`: parameter 'n' of 'Box' needs a value of type int | error at `w`: has no field 'w'
def B : Box; // error at `Box`: needs a value for its parameter 'n'
def C : Box<1, 2>; // error at `2`: too many arguments
def D : Box<m = 1>; // error at `m`: has no parameter 'm'
def E : Box<1, n = 1>; // error at `n`: given twice
def F : Box<n = 1, 2>; // error at `2`: cannot follow one with a name
def G : Box<1>, Box<2>; // error at `Box<2`: already derives from 'Box'
def H { int x = Box<1>.vv; } // error at `vv`: has no field 'vv'
// -----
def A; // note at `A`: it is declared here
def A; // error at `A`: there is already a def named 'A'
defvar A = 1; // error at `A`: there is already a def named 'A'
defvar v = 1;
defvar v = 2; // error at `v =`: there is already a variable named 'v'
class C { int x; }
class C; // error at `C`: already defined
multiclass M { def a; }
multiclass M { def b; } // error at `M`: already defined
deftype T = int;
deftype T = bit; // error at `T`: there is already a type
class T; // error at `T`: there is already a type
deftype U = C; // error at `C`: cannot name the class
class P<int a, int a>; // error at `a>`: already a template parameter
class N<string NAME>; // error at `NAME`: reserved
def F { int x; defvar x = 1; } // error at `x =`: already a field
def G { defvar x = 1; int x; } // error at `x;`: already a variable
def H { defvar x = 1; defvar x = 2; } // error at `x = 2`: already a variable
def I { int x; list<int> l = !foreach(x, [1], x); } // error at `x,`: already a field
// -----
foreach i = [1, 1] in def A # i; // error at `A`: there is already a def named 'A1'
// -----
// unlike llvm-tblgen, which silently drops the second record
multiclass M { def x; }
foreach i = [1, 2] in defm : M; // error at `M`: there is already a def named 'anonymous_0x'
// -----
class C;
multiclass Many { def a; }
defm A : C; // error at `C`: is a class, not a multiclass
defm B : Mani; // error at `Mani`: did you mean 'Many'?
def D : Many; // error at `Many`: use it with 'defm'
foreach i = [1] in class Inner; // error at `Inner`: cannot be defined inside
multiclass S { defset list<C> Set = { def a : C; } } // error at `Set`: cannot be defined inside
// -----
class Base { string summary; }
class Op<string summary> : Base { let summary = summary; } // error at `summary;`: is set to itself
def A : Op<"a">;
// -----
class C;
def target : C;
def A { C c = !cast<C>("traget"); } // error at `!`: no record named 'traget'; did you mean 'target'?
def plain;
def B { C c = !cast<C>("plain"); } // error at `!`: cannot cast 'plain'
// -----
defvar broken = missing; // error at `missing`: not defined
def A { int x = broken; }
multiclass M { def a { int x = absent; } } // error at `absent`: not defined
defm B : M;
def C { int x = Ba.x; }
// -----
class C<int used, int unused> { int x = used; } // warning at `unused`: unused template argument: C:unused
multiclass M<int unused> { def a; } // warning at `unused`: M::unused
// -----
// unlike llvm-tblgen, which crashes
class A;
class B : A;
class A : B; // error at `B`: would derive from itself
