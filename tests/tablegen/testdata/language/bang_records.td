class Op;
class Sub : Op;
def op : Op;
def sub : Sub;
def sub10 : Sub;
def sub9 : Sub;
class Types<Op r, string name> {
  list<int> tests = [!isa<Sub>(r), !isa<Op>(r), !isa<string>(r), !isa<int>(0b1), !isa<list<Op>>([r])];
  list<int> present = [!exists<Op>(name), !exists<Sub>(name), !exists<Types>(NAME), !exists<Op>("absent")];
  Op found = !cast<Op>(name);
  Op up = !cast<Op>(sub);
  bit same = !eq(r, found);
  list<Op> all = !instances<Op>();
  list<Sub> some = !instances<Sub>("[0-9]$");
  bits<2> narrowed = !cast<bits<2>>(!size(name));
}
def ofOp : Types<op, "op">;
def ofSub : Types<sub, "sub">;
class Down<Op r> { Sub s = !cast<Sub>(r); }
def down : Down<sub>;
defvar soFar = !instances<Sub>();
def later : Sub { list<Sub> before = soFar; }

class Dags<dag d, int i, string key> {
  dag joined = !con(d, (op), (? 1:$z));
  list<int> sizes = [!size(d), !empty(d), !empty((op))];
  dag made = !dag(op, [i, ?], [key, ?]);
  dag noNames = !dag(op, [d], ?);
  dag noValues = !dag(!getdagop(d), ?, [key, ""]);
  Op operator = !getdagop<Op>(d);
  dag reused = (!getdagop(d) i);
  dag replaced = !setdagop(d, sub);
  string operatorName = !getdagopname(d);
  dag renamed = !setdagopname(d, key);
  list<int> arguments = [!getdagarg<int>(d, i), !getdagarg<int>(d, key), !getdagarg<int>(d, 2)];
  list<string> names = [!getdagname(d, i), !getdagname(d, 2)];
  list<dag> set = [!setdagarg(d, i, "new"), !setdagarg(d, key, ?), !setdagname(d, i, "n"), !setdagname(d, key, ?)];
}
def dags : Dags<(op:$o 1:$a, 2:$b, "three"), 0, "b">;
def noOperatorName { string s = !getdagopname((op)); }
def unsetArgument : Dags<(op:$p ?:$a, 2:$b, 3), 1, "a">;

class Mapped<dag d> { dag r = !foreach(x, d, !subst(op, sub, x)); }
def mapped : Mapped<(op sub9:$a, (op op))>;
