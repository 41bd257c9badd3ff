// Which records Class<args> makes, and in what order.
class Box<int n, string s = "s"> { int v = n; string t = s; }
class Many<list<Box> boxes> { list<Box> all = boxes; }
class Derived<int n> : Box<n>;
def Same { list<Box> l = [Box<1>, Box<1>, Box<!add(0, 1)>, Box<0b1>]; }
def Different { list<Box> l = [Box<1, "s">, Box<n = 1>, Box<1, [{s}]>, Box<s = "s", n = 1>, Box<n = 1, s = "s">]; }

// The type of a list is part of its identity.
class Wraps<Box b> { Many m = Many<[b]>; }
def ListTypes : Wraps<Derived<2>> { Many direct = Many<[Derived<2>]>; }

// A default is computed when it is first used.
class LazyDefault<int n, Box b = Box<!add(n, 100)>> { Box first = Box<!add(n, 200)>; Box second = b; }
def lazy : LazyDefault<1>;

// What waits for a field comes after all that waits for a parameter.
class Order<int n> { int f = n; Box late = Box<!add(f, 300)>; Box early = Box<!add(n, 400)>; }
def order : Order<1> { Box body = Box<500>; let f = 2; }

// The part of an iteration that does not change comes first, even for no elements.
class Loop<list<int> l, int n> { list<int> r = !foreach(i, l, !add(Box<!add(i, 600)>.v, Box<n>.v)); }
def loop : Loop<[1, 2], 700>;
def emptyLoop : Loop<[], 701>;

// !if skips the other branch; !cond does not.
class Branches<int n> {
  int i = !if(n, Box<!add(n, 800)>.v, Box<!add(n, 810)>.v);
  int c = !cond(n: Box<!add(n, 820)>.v, true: Box<!add(n, 830)>.v);
  int a = !and(!sub(n, 1), Box<!add(n, 840)>.v);
}
def branches : Branches<1>;

class Fib<int n> { int v = !if(!lt(n, 2), n, !add(Fib<!sub(n, 1)>.v, Fib<!sub(n, 2)>.v)); }
def fib { int v = Fib<40>.v; }

class Named { string name = NAME; }
class NamesBox { Box b = Box<0, NAME>; }
def namesBox : NamesBox;
def unnamed { Named n = Named<>; }
foreach i = 0...2 in def : Named { Box b = Box<!add(i, 900)>; }
if false then def : Box<Box<1000>.v>;

// One expression, written twice, makes its records at the first place.
def place1 { list<Box> l = !foreach(x, [1100], Box<x>); }
def place2 { list<Box> l = !foreach(x, [1101], Box<x>); }
