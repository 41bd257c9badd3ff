// A def takes the name of an earlier global variable, and later uses mean the def.
class C<int x = 0> { int v = x; }

defvar Plain = 1;
class Early { int i = Plain; }
def Plain : C<Plain> { int own = Plain; }
def UsesPlain : Early { C c = Plain; bit exists = !exists<C>("Plain"); }

defvar Mx = 2;
defvar M = 3;
multiclass Multi { def x : C<Mx>; }
defm M : Multi;
def UsesDefm { C c = Mx; int i = M; }

defvar L1 = 4;
foreach i = [1, 2] in def L # i : C<L1>;
def UsesLoop { C c = L1; }

defset list<C> Before = { def Member : C; }
def Before : C<!size(Before)>;
defset list<C> Inside = { def Inside : C<5>; }
def UsesSets { C before = Before; C inside = Inside; }

// Classes and types have their own names, and an inner variable hides a def.
defvar Kind = 6;
class Kind;
deftype Plain = int;
if 1 then { defvar Plain = 7; def UsesInner : Kind { Plain i = !add(Plain, Kind); } }

defvar anonymous_0 = 8;
def : C<anonymous_0>;
def anonymous_1;
def : C<9>;
def UsesAnonymous { C first = anonymous_0; C renamed = anonymous_2; }
