class Any;
def any : Any;
def op;
def 8bit;
def 0x;
def Numbers {
  list<int> all = [0, +5, -5, 007, 0x7fffffffffffffff, 0xFFFFFFFFFFFFFFFF, -9223372036854775808, 18446744073709551615, true, false,];
  bits<4> binary = 0b0101;
  int fromBinary = 0b11;
  bits<4> negative = -2;
  bits<0> empty = {};
  bits<8> mixed = {0b10, 1, binary, ?};
  bits<64> wide = -1;
  bits<70> wider = 0;
  bit one = 1;
  bit fromBits = {1};
  bits<1> fromBit = one;
  list<bit> flags = [1, 0];
  list<bits<2>> pairs = [1, 0b10];
  list<int> widened = [0b10, 1];
}
def Strings {
  string escapes = "\\ \' \" \t \n";
  string adjacent = "a" "b"
    "\tc";
  code block = [{ "raw" \n } ] // kept
  }];
  code plain = "a";
  string joined = "a" # [{b}];
  string unicode = "é € 𝄞";
}
def Dags {
  dag bare = (op);
  dag named = (op:$self 1:$a, $b, ?:$c, "s", [1], (op 8bit), $def);
  dag unset = (? 1);
  dag cast = (!cast<Any>("any") 0x);
  dag ofList = ([op] 1);
}
def Lists {
  list<list<int>> nested = [[], [1], ?];
  list<int> typed = []<int>;
  list<string> unset = [?];
}
