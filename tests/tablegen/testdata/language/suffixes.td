class Holder { bits<8> b = 0xA5; list<int> l = [10, 11, 12, 13]; Holder next = ?; }
def inner : Holder;
def outer : Holder { let next = inner; }
class Slices<list<int> l, int i, bits<8> b, Holder h> {
  int one = l[i];
  list<int> single = l[i,];
  list<int> span = l[i...3];
  list<int> reversed = l[3...i];
  list<int> hyphen = l[0-2];
  list<int> spaced = l[0 - 2];
  list<int> mixed = l[0, i, [2, 2], 1...0, !range(i)];
  bit top = b{7};
  bits<4> low = b{3...0};
  bits<4> flipped = b{0-3};
  bits<4> scattered = b{7, 0, 2-1};
  bits<2> ofField = h.next.b{1...0};
  int deep = h.next.l[i];
  bits<3> ofNumber = 13{2...0};
}
def s : Slices<outer.l, 1, 0x6C, outer>;

defvar global = "unused";
defvar numbers = [1, 2];
class Pastes<string s, int n, Holder h, bits<2> b> {
  string chain = s # n # h # b # "!";
  string verbatim = global # global # undefined;
  string trailing = s #;
  list<int> lists = numbers # [n] # numbers;
  list<int> trailingList = numbers #;
}
def p # global # 3 : Pastes<"s", -1, inner, 2>;
def "quoted name";
def !strconcat("by", "Bang");
def "";
def trailing # { int x = 1; }
