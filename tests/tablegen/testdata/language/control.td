class Item<int n> { int v = n; }
foreach i = {0-2, 5, 9...7} in def ranges # i : Item<i>;
foreach i = 3 in def single # i : Item<i>;
foreach i = 2-1 in def down # i : Item<i>;
defvar last = 1;
foreach i = 0...last in { defvar twice = !mul(i, 2); def computed # twice : Item<twice>; }
foreach s = ["a", "b"] in foreach r = [single3, down1] in def s # r : Item<r.v>;
foreach l = [[1, 2], [3]] in foreach i = l in def inner # i : Item<!size(l)>;
foreach i = []<int> in def never;
foreach i = [1] in foreach i = [!add(i, 1)] in def shadow # i;
foreach i = 1...3 in def chain # i : Item<!if(!eq(i, 1), 0, !cast<Item>("chain" # !sub(i, 1)).v)>;
foreach i = 1...2 in assert !gt(i, 0), "never";

if 0 then def no; else if 0b10 then def yes;
if 1 then if 0 then def innerThen; else def danglingElse;
if 1 then { defvar local = 1; def scoped # local; } else { defvar local = 2; }
if !exists<Item>("absent") then def present; else def absent_;
foreach i = 0...3 in if !and(i, 1) then def odd # i;
let v = 1 in { defvar inLet = 2; def inLet_ # inLet : Item<0>; }

multiclass Two { def _1 : Item<1>; def _2 : Item<2>; }
defset list<Item> Outer = {
  def first : Item<Item<99>.v>;
  defset list<Item> Inner = { defm two : Two; foreach i = [1] in def : Item<i>; }
  defvar global = 4;
}
defset list<Item> Empty = {}
def sets { list<Item> outer = Outer; list<Item> inner = Inner; list<Item> empty = Empty; int g = global; }
