class Base { int n = 1; code c = [{x}]; }
def base : Base;
def other : Base;
class Strings<string s, string t> {
  list<string> joined = [!strconcat(s, t), !strconcat(s, "-", t, "."), !interleave([s, t, s], ", "), !interleave([]<string>, t)];
  list<string> cased = [!tolower(s), !toupper(s)];
  list<string> parts = [!substr(s, 0), !substr(s, !size(s)), !substr(s, 1, 2), !substr(s, 1, 100), !substr(s, 0, 0)];
  list<int> found = [!find(s, t), !find(s, t, 1), !find(s, ""), !find(s, "zz"), !find(s, "", !size(s)), !empty(t), !size(s)];
  list<string> replaced = [!subst("a", "aa", s), !subst("aa", t, s), !subst("absent", "", s)];
  list<bit> order = [!eq(s, t), !ne(s, t), !lt(s, t), !le(s, t), !gt(s, t), !ge(s, t)];
  list<bit> matched = [!match(s, "^a+B"), !match(s, "[[:upper:]]|q{2}"), !match(s, "B.c$"), !match(s, "^c"), !match(s, "(a|b)*x")];
  string shown = !repr(s);
}
def plain : Strings<"aaaB\nc", "a">;
#ifndef MLIR23 // only builds with assertions are at hand, and half a character fails one
def block : Strings<[{aaÉz}], [{}]>;
#endif
def same : Strings<"ab", [{ab}]>;

class Others<int n, bits<2> b, Base r> {
  list<string> numbers = [!interleave([n, 2], "+"), !interleave([b, b], ""), !interleave([!eq(n, 1)], "")];
  list<string> casts = [!cast<string>(n), !cast<string>(b), !cast<string>(r)];
  list<string> shown = [!repr(n), !repr(b), !repr(r), !repr([r]), !repr((r n:$a)), !repr(?)];
  list<Base> swapped = [!subst(base, other, r), !subst(other, base, r)];
}
def others : Others<-3, 2, base>;

class ThreeVariables<string a, string b, string c> { string s = !subst(a, b, c); string t = !subst(a, b, a); }
def threeVariables : ThreeVariables<"x", "y", "xx">;

defvar long = !foldl("", !range(50), text, i, text # i # ",");
def shared { string a = long # "a"; string b = long # "b"; string c = a # "c"; string d = long; }
