class Forward;
class UsesForward { Forward f = ?; }
class Root { int r = 1; }
class EarlyHeir : Forward;
class Forward : Root { int late = 2; }
def heir : EarlyHeir;
def forward : Forward { bit isRoot = !isa<Root>(heir); }

class Defaults<int a, int b = !add(a, 1), string c = NAME # b, bits<4> d = b> {
  list<int> numbers = [a, b, d];
  string text = c;
}
def positional : Defaults<1>;
def named : Defaults<c = "c", a = 2>;
def both : Defaults<3, d = 0>;
def : Defaults<4>;
class Middle<int x> : Defaults<x> { string name = NAME; }
def middle : Middle<5>;

class Late<int x> { int y = x; int afterY = !add(y, 1); int afterX = !add(x, 1); int first = 0; let first = afterY; }
let y = 10 in def outerLet : Late<5>;
def innerLet : Late<5> { let y = 20; }
let y = 1, afterX = 2 in let y = 3 in { class LetClass : Late<0>; def nestedLets : Late<0> { let afterX = 4; } }
def ofLetClass : LetClass;

class Left : Root { int shared = 1; string left = "l"; }
class Right : Root { string right = "r"; bits<2> shared = 2; }
def diamond : Left, Right;
def reversed : Right, Left { int r = 7; string left; }

class Encoding {
  field bits<8> inst;
  bits<3> reg;
  field int waiting = !add(reg, 1);
  let inst{7-5} = reg;
  let inst{0, 1} = 0b10;
}
def unbound : Encoding;
#ifdef MLIR23
let inst{4...2} = 6 in
#else
let inst<4...2> = 6 in
#endif
def bound : Encoding { let reg = 5; }

class Graph<dag d> { dag edges = d; }
def to;
def cyclic : Graph<(to cyclic)> { Graph self = cyclic; Graph byName = !cast<Graph>("cyclic"); }
def : Root { Root self = !cast<Root>("forward"); }

defvar shadowed = 1;
class Scopes<int p, int shadowed = 2> {
  int before = p;
  defvar p = !add(p, shadowed);
  int after = p;
  list<int> inIteration = !foreach(i, [0], p);
}
def scopes : Scopes<1> { defvar shadowed = 5; int own = shadowed; }

deftype Byte = bits<8>;
deftype Bytes = list<Byte>;
def typed { Byte b = 3; Bytes all = [b, 4]; }

class Checked<int n> { assert !gt(n, 0), "bad " # n; dump "n = " # n; }
def checked : Checked<1> { assert true, "never"; }
assert !eq(1, 1), "never";
dump checked;
