// Each class shows the operators waiting, and each def shows their results.
class Arithmetic<int a, int b> {
  list<int> r = [!add(a, b, 1), !sub(a, b), !mul(a, b, 2), !div(a, b), !and(a, b, 255), !or(a, b, 16), !xor(a, b, 1), !not(a)];
  list<bit> order = [!eq(a, b), !ne(a, b), !lt(a, b), !le(a, b), !gt(a, b), !ge(a, b)];
}
def positive : Arithmetic<7, 2>;
def negative : Arithmetic<-7, 2>;
def equal : Arithmetic<-1, -1>;
def zero : Arithmetic<0, 5>;
def overflow : Arithmetic<0x7fffffffffffffff, 3>;

class Shifts<int a, int n> { list<int> r = [!shl(a, n), !sra(a, n), !srl(a, n), !logtwo(!or(n, 1))]; }
def shiftNegative : Shifts<-8, 1>;
def shiftFar : Shifts<-1, 63>;
def shiftNone : Shifts<5, 0>;

class Mixed<bit t, bits<3> b> {
  int sum = !add(t, b);
  bits<4> narrowed = !add(b, 1);
  bit same = !eq(t, b{0});
  bit below = !lt(b, 6);
  int chosen = !if(b, t, 5);
  int shortAnd = !and(0, t);
  int shortOr = !or(-1, t);
}
def mixed : Mixed<1, 5>;

class Choices<int n> {
  string sign = !cond(!lt(n, 0): "negative", !eq(n, 0): "zero", true: "positive",);
  int unset = !if(n, ?, 1);
  bits<2> b = !cond(n: 0b01, true: 2);
  list<int> l = !if(n, [], [n]);
  int guarded = !if(n, !div(6, n), 0);
  int unsetCond = !cond(n: ?, true: 1);
}
def choiceZero : Choices<0>;
def choiceNegative : Choices<-2>;

class Initialized<int n> { int f = n; bit ofParam = !initialized(n); bit ofList = !initialized([n]); }
def set : Initialized<1>;
def unset : Initialized<?>;
