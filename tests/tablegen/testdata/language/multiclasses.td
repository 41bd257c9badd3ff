class Inst<int n, string s = NAME> { int num = n; string name = s; bit flag = 0; }
class Extra<int e> { int extra = e; string extraName = NAME; }
multiclass Pair<int n, string tag = "t" # n> {
  def _a : Inst<n, tag>;
  def prefix_ # NAME : Inst<!add(n, 1)>;
  let flag = 1 in def _b : Inst<!cast<Inst>(NAME # "_a").num>;
  defvar twice = !mul(n, 2);
  def : Inst<twice>;
  assert !ge(n, 0), "negative";
}
defm one : Pair<1>;
defm "" : Pair<tag = "named", n = 2>;
defm : Pair<3>;
let flag = 1 in defm extra : Pair<4>, Extra<5>;

multiclass Nested<int n> : Pair<n> {
  defm _inner : Pair<!add(n, 10)>, Extra<n>;
  defm : Pair<!add(n, 20)>;
  def NAME : Inst<n>;
}
multiclass Alias : Nested<6>;
multiclass Other { def _other : Inst<0>; }
defm nested : Alias, Other;

multiclass Loops<list<int> l, bit on> {
  foreach i = l in
    foreach j = 0...1 in
      def _ # i # _ # j : Inst<!add(i, j)>;
  foreach k = [7, 8] in defm _k # k : Other;
  if on then def _on : Inst<1>; else def _off : Inst<0>;
  if !exists<Inst>(NAME # "_missing") then def _found : Inst<2>;
}
defm loops : Loops<[1, 2], 1>;
multiclass PassesOn<list<int> l> { let flag = 1 in defm _p : Loops<l, !empty(l)>, Extra<9>; }
foreach n = [0, 2] in defm passes # n : PassesOn<!range(n)>;
