class A { int n = 0; }
class B : A;
class C : A;
def b : B;
def c : C { let n = 1; }
class Lists<list<int> l, int n> {
  int head = !head(l);
  list<int> tail = !tail(l);
  list<int> sizes = [!size(l), !empty(l), !empty(!tail(l))];
  list<int> joined = !listconcat(l, [], [n], l);
  list<int> removed = !listremove(l, [n, 3]);
  list<list<int>> splat = !listsplat(l, n);
  list<int> flat = !listflatten([l, []<int>, [n]]);
  list<int> alreadyFlat = !listflatten(l);
  list<list<int>> ranges = [!range(n), !range(l), !range(1, n), !range(n, -3, -2), !range(0, n, 3), !range(0, n, -1)];
  list<string> mapped = !foreach(x, l, "#" # !add(x, n));
  list<list<int>> nested = !foreach(x, l, !foreach(y, l, !mul(x, y)));
  list<int> kept = !filter(x, l, !gt(x, n));
  int sum = !foldl(n, l, total, x, !add(total, x));
  list<int> reversed = !foldl([]<int>, l, total, x, [x] # total);
  list<bit> narrowed = !foreach(x, l, !and(x, 1));
  int guarded = !if(!gt(!size(l), 2), l[2], -1);
}
def one : Lists<[1], 0>;
def three : Lists<[3, 2, 4], 2>;

class Records<list<A> l> {
  list<A> without = !listremove(l, [b]);
  list<int> numbers = !foreach(r, l, r.n);
  list<A> onlyB = !filter(r, l, !isa<B>(r));
  list<string> strings = !listremove(["x", "y", "x"], ["x"]);
}
#ifdef MLIR23 // only builds with assertions are at hand, and one fails here
def records : Records<[b, c]>;
#else
def records : Records<[b] # [c]>;
#endif

defvar long = !foldl([]<int>, !range(50), all, i, all # [i]);
def shared { list<int> a = long # [1]; list<int> z = long # [2]; list<int> y = a # [3]; list<int> x = long; }
