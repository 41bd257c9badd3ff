def op;
def other;
def A {
  bits<2> d = 0b101; // error at `0b`: needs a value of type bits<2>
  bits<2> e = {1, "s"}; // error at `"`: expected a bit
  list<int> f = [1, "s"]; // error at `"`: expected a value of type int
  list<int> g = ["s"]; // error at `"`: expected an element of type int
  int h = [1]; // error at `[`: needs a value of type int
  int i = []; // error at `[`: found a list
  int j = !size([]); // error at `[`: cannot tell the type of this list
  int k = 1[0]; // error at `1`: only a list has elements
  int l = [1]["s"]; // error at `"`: an index must be an int
  bit m = 0b10{2}; // error at `2}`: has no bit 2
  bit n = "s"{0}; // error at `"`: only bits
  int o = "s".x; // error at `x;`: only a record has fields
  string p = "a" # ?; // error at `?`: cannot paste
  list<int> q = [1] # 2; // error at `2`: only a list can be pasted
  int r = !add(1, "s"); // error at `"`: expected a value of type int
  int s = !add(1, ?); // error at `?`: cannot be '?'
  int t = !div(1, 0); // error at `!`: division by zero
  int u = !div(-9223372036854775808, -1); // error at `!`: overflows
  int v = !shl(1, 64); // error at `!`: from 0 to 63
  int w = !logtwo(0); // error at `!`: positive
  bit x = !lt(op, op); // error at `op`: cannot compare
  int y = !if(1, 1, "s"); // error at `"`: expected a value of type int
  int z = !cond(0: 1); // error at `!`: no test of this !cond is true
}
def B {
  int a = !size(1); // error at `1`: needs a string, a list or a dag
  string b = !substr("abc", 4); // error at `!`: cannot start at 4
  string c = !substr("abc", 0, -1); // error at `!`: not negative
  int d = !find("abc", "a", -1); // error at `!`: cannot start at -1
  bit e = !match("a", "("); // error at `!`: missing closing )
  string f = !interleave([op], ""); // error at `[`: strings or numbers
  list<int> g = !range(0, 5, 0); // error at `!`: cannot be 0
  list<int> h = !listsplat(0, -1); // error at `!`: not negative
  list<int> i = !filter(it, (op), 1); // error at `(op`: cannot run over
  int j = !foldl(0, [1], p, q, "s"); // error at `"`: the type of !foldl's first operand
  dag k = !con((op), (other)); // error at `!`: one operator
  int l = !getdagarg<int>((op 1:$name), "nane"); // error at `!`: did you mean 'name'?
  string m = !getdagname((op), 0); // error at `!`: out of range
  dag n = !dag(op, ?, ?); // error at `?`: needs a list of arguments
  list<int> o = !foreach(1, [1], 1); // error at `1`: expected a name
}
// -----
class Encoding { bits<4> b; int n; }
def A : Encoding { let b{1, 1} = 0; } // error at `b{`: set twice
def B : Encoding { let b{4} = 0; } // error at `b{`: has no bit 4
def C : Encoding { let n{0} = 0; } // error at `n{`: not of type bits
def D : Encoding { let b{1-0} = 0b111; } // error at `0b`: expected 2 bits
class Clash { string n = ""; }
def E : Encoding, Clash; // error at `Clash`: clashes with the earlier one of type int
// -----
defvar widths = [8, 16];
def A { int w = widths[64]; } // error at `64`: index 64 is out of range for a list of 2 elements
def B { list<int> w = widths[0, 2]; } // error at `0,`: out of range
def C { int u; int w = !add(u, 1); } // error at `u,`: it uses 'u', which is unset
def D { int a; int b = a; let a = b; } // error at `b; }`: field 'a': it uses | error at `b; }`: field 'b': it uses
def E { string s = "a" # [1]; } // error at `[`: does not fit type string
def G { list<int> l = !foreach(x, !if(1, ?, [1]), x); } // error at `!if`: cannot be '?'
class Each<list<int> l> { list<int> m = !foreach(x, l, x); }
def H : Each<?>; // error at `H`: !foreach over '?' has no value
def F { int x = !if(?, 1, 2); } // error at `!`: the test is '?'
// -----
class Narrow<int n> { bits<2> b = n; } // note at `b = n`: the error arises here
def B { bit b = 2; } // error at `b =`: does not fit type bit
def A : Narrow<7>; // error at `A`: '7' of type int does not fit type bits<2>
// -----
class Divide<int n> { int v = !div(1, n); } // note at `!`: the error arises here
class Outer<int n> { int v = Divide<n>.v; } // note at `Divide`: while instantiating 'Divide'
def A : Outer<0>; // error at `Outer`: division by zero
def B : Outer<0>; // error at `Outer`: division by zero
// -----
class Positive<int n> { assert !gt(n, 0), n # " is not positive"; } // note at `!gt`: the error arises here
def A : Positive<0>; // error at `A`: assertion failed: 0 is not positive
def B { Positive p = Positive<-1>; } // error at `Positive<`: assertion failed: -1 is not positive
multiclass M<int n> { assert n, "in a multiclass"; def a : Positive<n>; }
defm C : M<0>; // error at `defm`: in a multiclass | error at `M`: 0 is not positive
assert 0, "at the top"; // error at `0`: at the top
assert "s", "m"; // error at `"s`: needs a bit, bits or int
// -----
dump "seen " # 1; // note at `dump`: seen 1
// -----
foreach i = "s" in def A # i; // error at `"`: foreach needs a list or a range
foreach i = {1, -1} in def B # i; // error at `-1`: not negative
if "s" then def C; // error at `"`: cannot tell how often
def 1; // error at `1`: must be a string
class K;
defset int S = {} // error at `int`: needs a list type
defset list<K> T = { def plain; } // error at `plain`: cannot be in the defset 'T'
let absent = 1 in def L : K; // error at `absent`: has no field 'absent' | note at `L`: while defining 'L'
// -----
// unlike llvm-tblgen, which crashes
class Loop<int n> { int v = Loop<n>.v; }
def A : Loop<1>; // error at `Loop`: infinite recursion
class Fact<int n> { int v = !mul(n, Fact<!sub(n, 1)>.v); }
def B : Fact<5>; // error at `Fact`: recurses more deeply than the limit of 5000
def C { int x = !head(!tail([1])); } // error at `!head`: !head([]) has no value
