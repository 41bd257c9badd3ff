// ---
def op;
def other;
def A {
  bits<2> d = 0b101;
//            ^ needs a value of type bits<2>
  bits<2> e = {1, "s"};
//                ^ expected a bit
  list<int> f = [1, "s"];
//                  ^ expected a value of type int
  list<int> g = ["s"];
//               ^ expected an element of type int
  int h = [1];
//        ^ needs a value of type int
  int i = [];
//        ^ found a list
  int j = !size([]);
//              ^ cannot tell the type of this list
  int k = 1[0];
//        ^ only a list has elements
  int l = [1]["s"];
//            ^ an index must be an int
  bit m = 0b10{2};
//             ^ has no bit 2
  bit n = "s"{0};
//        ^ only bits
  int o = "s".x;
//            ^ only a record has fields
  string p = "a" # ?;
//                 ^ cannot paste
  list<int> q = [1] # 2;
//                    ^ only a list can be pasted
  int r = !add(1, "s");
//                ^ expected a value of type int
  int s = !add(1, ?);
//                ^ cannot be '?'
  int t = !div(1, 0);
//        ^ division by zero
  int u = !div(-9223372036854775808, -1);
//        ^ overflows
  int v = !shl(1, 64);
//        ^ from 0 to 63
  int w = !logtwo(0);
//        ^ positive
  bit x = !lt(op, op);
//            ^ cannot compare
  int y = !if(1, 1, "s");
//                  ^ expected a value of type int
  int z = !cond(0: 1);
//        ^ no test of this !cond is true
}
def B {
  int a = !size(1);
//              ^ needs a string, a list or a dag
  string b = !substr("abc", 4);
//           ^ cannot start at 4
  string c = !substr("abc", 0, -1);
//           ^ not negative
  int d = !find("abc", "a", -1);
//        ^ cannot start at -1
  bit e = !match("a", "(");
//        ^ missing closing )
  string f = !interleave([op], "");
//                       ^ strings or numbers
  list<int> g = !range(0, 5, 0);
//              ^ cannot be 0
  list<int> h = !listsplat(0, -1);
//              ^ not negative
  list<int> i = !filter(it, (op), 1);
//                          ^ cannot run over
  int j = !foldl(0, [1], p, q, "s");
//                             ^ the type of !foldl's first operand
  dag k = !con((op), (other));
//        ^ one operator
  int l = !getdagarg<int>((op 1:$name), "nane");
//        ^ did you mean 'name'?
  string m = !getdagname((op), 0);
//           ^ out of range
  dag n = !dag(op, ?, ?);
//                 ^ needs a list of arguments
  list<int> o = !foreach(1, [1], 1);
//                       ^ expected a name
}
// ---
class Encoding { bits<4> b; int n; }
def A : Encoding { let b{1, 1} = 0; }
//                     ^ set twice
def B : Encoding { let b{4} = 0; }
//                     ^ has no bit 4
def C : Encoding { let n{0} = 0; }
//                     ^ not of type bits
def D : Encoding { let b{1-0} = 0b111; }
//                              ^ expected 2 bits
class Clash { string n = ""; }
def E : Encoding, Clash;
//                ^ clashes with the earlier one of type int
// ---
defvar widths = [8, 16];
def A { int w = widths[64]; }
//                     ^ index 64 is out of range for a list of 2 elements
def B { list<int> w = widths[0, 2]; }
//                           ^ out of range
def C { int u; int w = !add(u, 1); }
//                          ^ it uses 'u', which is unset
def D { int a; int b = a; let a = b; }
//                                ^ field 'a': it uses
//                                ^ field 'b': it uses
def E { string s = "a" # [1]; }
//                       ^ does not fit type string
def G { list<int> l = !foreach(x, !if(1, ?, [1]), x); }
//                                ^ cannot be '?'
class Each<list<int> l> { list<int> m = !foreach(x, l, x); }
def H : Each<?>;
//  ^ !foreach over '?' has no value
def F { int x = !if(?, 1, 2); }
//              ^ the test is '?'
// ---
class Narrow<int n> { bits<2> b = n; }
//                            ^ note: the error arises here
def B { bit b = 2; }
//          ^ does not fit type bit
def A : Narrow<7>;
//  ^ '7' of type int does not fit type bits<2>
// ---
class Divide<int n> { int v = !div(1, n); }
//                            ^ note: the error arises here
class Outer<int n> { int v = Divide<n>.v; }
//                           ^ note: while instantiating 'Divide'
def A : Outer<0>;
//      ^ division by zero
def B : Outer<0>;
//      ^ division by zero
// ---
class Positive<int n> { assert !gt(n, 0), n # " is not positive"; }
//                             ^ note: the error arises here
def A : Positive<0>;
//  ^ assertion failed: 0 is not positive
def B { Positive p = Positive<-1>; }
//                   ^ assertion failed: -1 is not positive
multiclass M<int n> { assert n, "in a multiclass"; def a : Positive<n>; }
  defm C : M<0>;
//^ in a multiclass
//         ^ 0 is not positive
assert 0, "at the top";
//     ^ at the top
assert "s", "m";
//     ^ needs a bit, bits or int
// ---
  dump "seen " # 1;
//^ note: seen 1
// ---
foreach i = "s" in def A # i;
//          ^ foreach needs a list or a range
foreach i = {1, -1} in def B # i;
//              ^ not negative
if "s" then def C;
// ^ cannot tell how often
def 1;
//  ^ must be a string
class K;
defset int S = {}
//     ^ needs a list type
defset list<K> T = { def plain; }
//                       ^ cannot be in the defset 'T'
let absent = 1 in def L : K;
//  ^ has no field 'absent'
//                    ^ note: while defining 'L'
// ---
// unlike llvm-tblgen, which crashes
class Loop<int n> { int v = Loop<n>.v; }
def A : Loop<1>;
//      ^ infinite recursion
class Fact<int n> { int v = !mul(n, Fact<!sub(n, 1)>.v); }
def B : Fact<5>;
//      ^ recurses more deeply than the limit of 5000
def C { int x = !head(!tail([1])); }
//              ^ !head([]) has no value
// ---
class C { int n = 1; bits<2> b = 0; list<int> l = []; }
def A : C { let append n = 2; }
//                     ^ cannot append or prepend to field 'n' of type int
def B : C { let prepend b{0} = 1; }
//                      ^ cannot append or prepend to some bits
def D : C { let append l = "x"; }
//                         ^ needs a value of type list<int>
// ---
defvar a = !sort(x, "ab", x);
//                  ^ !sort cannot run over
defvar b = !switch(1, "one": 1, 2);
//                    ^ type
defvar c = !switch(1, 1: 1, "two");
//                          ^ type
// ---
class C;
dump !repr(!cast<C>("Late"));
//         ^ 'Late'
def Late : C;
// ---
class C;
  dump !if(!exists<C>("Never"), "yes", "no");
//^ note: no
// ---
class C;
multiclass M { def a; dump !repr(!cast<C>("Never")); }
//                               ^ 'Never'
// ---
class C;
foreach n = ["Never"] in dump !repr(!cast<C>(n));
//                                  ^ cannot compute the value to dump
// ---
  def X { string u; dump u; }
//                       ^ cannot compute the value to dump
// ---
  dump ?;
//^ cannot compute the value to dump
