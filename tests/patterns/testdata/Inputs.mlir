// Blank lines part the inputs. Values named %i... are i32, and %l... are i64;
// %i and %l are given.
%i1 = "p.same"(%i) : (i32) -> i32
%i2 = "p.bin"(%i1, %l) : (i32, i64) -> i32
%i3 = "p.un"(%i2) : (i32) -> i32
%i4 = "p.un"(%i1) : (i32) -> i32
%i5 = "p.bin"(%i4, %i) : (i32, i32) -> i32

%i1 = "p.same"(%i) : (i32) -> i32
%i2 = "p.un"(%i1) : (i32) -> i32
%i3 = "p.un"(%i2) : (i32) -> i32
%i4 = "p.same"(%i3) : (i32) -> i32
%i5 = "p.bin"(%i2, %i3) : (i32, i32) -> i32
%i6 = "p.bin"(%i1, %i4) : (i32, i32) -> i32
%i7 = "p.bin"(%i1, %i2) : (i32, i32) -> i32
%l1 = "p.bin"(%i, %i7) : (i32, i32) -> i64

%l1 = "p.same"(%l) : (i64) -> i64
%i1 = "p.same"(%i) : (i32) -> i32
%i2 = "p.un"(%l1) : (i64) -> i32
%i3 = "p.un"(%i1) : (i32) -> i32
%i4 = "p.bin"(%i2, %i3) : (i32, i32) -> i32
%i5 = "p.bin"(%l, %i2) : (i64, i32) -> i32
%i6 = "p.bin"(%i2, %l1) : (i32, i64) -> i32

%i1 = "p.const"() <{value = 4 : i32}> : () -> i32
%l1 = "p.const"() <{value = 4 : i64}> : () -> i64
%i2 = "p.un"(%i) : (i32) -> i32
%i3 = "p.same"(%i) : (i32) -> i32
%i4 = "p.bin"(%i1, %i2) : (i32, i32) -> i32
%i5 = "p.bin"(%l1, %i2) : (i64, i32) -> i32
%l2 = "p.bin"(%i3, %l1) : (i32, i64) -> i64

%i1 = "p.un"(%l) : (i64) -> i32
%i2 = "p.narrow"(%i1, %i) <{kind = 2 : i32}> : (i32, i32) -> i32
%i3 = "p.narrow"(%i1, %i2) <{kind = -1 : i32}> : (i32, i32) -> i32

%i1 = "p.attrs"(%i) <{req = 1 : i32, level = 1 : i32}> : (i32) -> i32
%i2 = "p.attrs"(%i) <{req = 1 : i32, level = 0 : i32, opt_name = "x", unit}> : (i32) -> i32
%i3 = "p.attrs"(%l) <{req = 1 : i32, level = 1 : i32, def = 4, unit}> : (i64) -> i32
%i4 = "p.attrs"(%l) <{req = 2 : i32, level = 1 : i32}> : (i64) -> i32

%i1 = "o.old"(%i, %l) {n = 1 : i32} : (i32, i64) -> i32
%i2 = "o.old"() {n = 2 : i32, opt = "x"} : () -> i32
%i3 = "o.old"(%i) {n = 0 : i32} : (i32) -> i32

// Not valid: a required attribute is missing, or of the wrong kind.
%i1 = "o.old"(%i) {n = "x"} : (i32) -> i32
%i2 = "p.attrs"(%i) <{level = 1 : i32}> : (i32) -> i32

%i1 = "p.props"(%i) <{n = 1, text = "a"}> : (i32) -> i32
%i2 = "p.props"(%l) <{n = 7, text = "b"}> : (i64) -> i32

%i1 = "p.un"(%l) : (i64) -> i32
%i2 = "p.same"(%i) : (i32) -> i32
%i3 = "p.list"(%i1, %l, %i2) : (i32, i64, i32) -> i32
%i4 = "p.list"(%i3) : (i32) -> i32
"p.sink"(%i1, %i1) : (i32, i32) -> ()
"p.sink"(%i1) {kept} : (i32) -> ()
"p.sink"() : () -> ()

%i1 = "p.groups"(%i, %i, %l, %l) <{operandSegmentSizes = array<i32: 2, 1, 1>}> : (i32, i32, i64, i64) -> i32
%i2 = "p.groups"(%i1) <{operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> i32

%i1, %l1 = "p.two"(%i) : (i32) -> (i32, i64)
%i2, %i3, %l2 = "p.many"(%l1) : (i64) -> (i32, i32, i64)
%l3 = "p.many"(%i) : (i32) -> i64
"use"(%i1, %l1, %i2, %i3, %l2) : (i32, i64, i32, i32, i64) -> ()
