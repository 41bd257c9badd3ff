def ins;
class Base<int n> {
  list<int> numbers = [n];
  string text = "b";
  code body = [{b}];
  dag args = (ins 1:$a);
  list<int> unset;
  int append = 0;
  int prepend = 0;
  bits<4> flags = 0;
}
class Middle<int n> : Base<n> {
  let append numbers = [!add(n, 1)];
  let prepend text = "a" # n;
  let append args = (ins n:$b);
}
def A : Middle<1> {
  let prepend numbers = [0];
  let append numbers = [];
  let append text = "c";
  let append body = "c";
  let prepend args = (ins "z");
  let append unset = [7];
  let append = 3;
  let prepend = 4;
}
assert !eq(!repr(A.numbers), "[0, 1, 2]"), "list";
assert !eq(!strconcat(A.text, A.body), "a1bcbc"), "text";
assert !eq(!repr(A.args), "(ins \"z\", 1:$a, 1:$b)"), "dag";
assert !eq(!add(A.unset[0], A.append, A.prepend), 14), "no old value, and fields with these names";

let append numbers = [5], prepend text = "x", flags{1-0} = 3 in
let append numbers = [6] in {
  def B : Base<4> { let append numbers = [7]; }
  foreach i = [1, 2] in def C#i : Base<i>;
}
assert !eq(!strconcat(!repr(B.numbers), B.text, !repr(C2.numbers)), "[4, 5, 6, 7]xb[2, 5, 6]"), "outer lets come first";
assert !eq(B.flags, 3), "a range in braces";

multiclass Pair<int n> {
  def _a : Base<n> { let append numbers = [n]; }
  let prepend numbers = [0] in def _b : Base<n>;
}
let append numbers = [9] in defm D : Pair<3>;
assert !eq(!repr(D_a.numbers) # !repr(D_b.numbers), "[3, 3, 9][0, 3, 9]"), "defm";

class Shape;
class Round : Shape;
def circle : Round;
def blob : Shape;
class Drawing { list<Shape> shapes = []; }
def E : Drawing { let append shapes = [circle]; let prepend shapes = [blob]; }
assert !eq(!repr(E.shapes), "[blob, circle]"), "records";
