class Item<string n, int r> { string name = n; int rank = r; }
def b : Item<"b", 1>;
def a : Item<"a", 2>;
def c : Item<"C", 1>;
class Sorted<list<Item> items> {
  list<Item> byName = !sort(i, items, i.name);
  list<Item> byRank = !sort(i, items, i.rank);
  list<Item> downwards = !sort(i, items, !sub(0, i.rank));
  list<Item> byBit = !sort(i, items, !eq(i.rank, 1));
}
def S : Sorted<[a, b, c]>;
def None : Sorted<[]>;
assert !eq(!repr([S.byName, S.byRank, S.downwards, S.byBit]), "[[c, a, b], [b, c, a], [a, b, c], [a, b, c]]"), "!sort";
assert !empty(None.byName), "!sort of nothing";
assert !eq(!repr(!sort(n, [10, -1, 9], n)), "[-1, 9, 10]"), "!sort of numbers";

class Named<int n> {
  string name = !switch(n, 1: "one", 2: "two", "many");
  list<int> numbers = !switch(name, "one": [], [n]);
  Item item = !switch(n, 1: a, b);
  int rank = !switch(item, a: 10, b: 20, 0);
  bit odd = !switch(n, 1: true, false);
}
def One : Named<1>;
def Nine : Named<9>;
assert !eq(!strconcat(One.name, Nine.name, !repr([One.rank, Nine.rank]), !repr([One.numbers, Nine.numbers])), "onemany[10, 20][[], [9]]"), "!switch";
assert !eq(!switch("x", "x": 1, "x": 2, 3), 1), "the first case wins";

// What follows a true test is not computed.
class Ratio<int n> { int value = !cond(!eq(n, 0): 0, true: !div(6, n)); }
class Factorial<int n> { int value = !cond(!le(n, 1): 1, true: !mul(n, Factorial<!sub(n, 1)>.value)); }
class Partly<int x, int y> { int value = !cond(!eq(x, 0): 0, !eq(y, 0): 1, true: 2); }
class Shorter<int x> : Partly<x, 0>;
assert !eq(!add(Ratio<0>.value, Ratio<2>.value, Factorial<4>.value), 27), "!cond";
def Last { Item item = Item<"numbered after the others", 0>; }
