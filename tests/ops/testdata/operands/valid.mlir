%0:2 = "t.fixed"(%i, %f, %t, %box) : (i32, f32, tensor<2xi32>, !t.box<1>) -> (i1, vector<2xf32>)
%0:2 = "t.unnamed"(%i, %f) : (i32, f32) -> (i64, f32)
%0:2 = "t.one_variadic"(%f, %x) : (f32, index) -> (i1, i64)
%0:4 = "t.one_variadic"(%f, %i, %l, %j, %x) : (f32, i32, i64, i32, index) -> (i1, f32, f16, i64)
"t.only_variadic"() : () -> ()
%0:2 = "t.only_variadic"(%i, %f) : (i32, f32) -> (i1, f32)
"t.one_optional"(%f) : (f32) -> ()
%0 = "t.one_optional"(%i, %f) : (i32, f32) -> f16
%0 = "t.same_size"(%x) : (index) -> i1
%0:5 = "t.same_size"(%i, %j, %x, %f, %g) : (i32, i32, index, f32, f32) -> (i1, i32, i32, f32, f32)
t.operand_segments [] %f
t.operand_segments [%i, %j] %f, %x {after = 1 : i32, zone = 2 : i32}
%0:2 = t.result_segments [i1]
%0:4 = t.result_segments [i1, i8], index
t.both_segments() {position = 1 : i32, operandSegmentSizes = array<i32: 0, 0>, resultSegmentSizes = array<i32: 0, 0>} : () -> ()
%0:3 = t.both_segments(%i, %f, %l) {position = 1 : i32, operandSegmentSizes = array<i32: 1, 2>, resultSegmentSizes = array<i32: 0, 3>} : (i32, f32, i64) -> (i1, i32, f32)
t.groups (%i, %l), (), (%b) : (i32, i64), (), (i1)
t.groups_and_more [%f] groups (%i), (%j, %i)
t.groups_and_more []
"t.regions"() ({}, { "x.end"() : () -> () }, {}) : () -> ()
t.variadic_regions %i { "x.end"() : () -> () } and
t.variadic_regions %i attributes {weight = 2 : i32} { "x.a"() : () -> () } and { "x.b"() : () -> () }, { ^bb0(%a: i8): "x.c"() : () -> () }
t.jump ^next
  ^next: "x.end"() : () -> ()
t.switch %i ^a []
  ^a: "x.end"() : () -> ()
t.switch %i ^a [^b, ^a] {hint = 1 : i32}
  ^a: "x.end"() : () -> ()
  ^b(%v: i32): "x.end"() : () -> ()
t.fork ^b, ^a
  ^a: "x.end"() : () -> ()
  ^b(%v: i32): "x.end"() : () -> ()
%0 = "t.predicates"(%t, %m, %i) {limit = 2 : i32} : (tensor<2xi32>, memref<4xi32>, i32) -> tensor<2xi32>
%0 = "t.range_predicates"(%i, %f, %l) {operandSegmentSizes = array<i32: 2, 1>} : (i32, f32, i64) -> i64
%0 = "t.range_predicates"() {operandSegmentSizes = array<i32: 0, 0>} : () -> i64
t.scope { %0 = "t.native_traits"(%t, %t) : (tensor<2xi32>, tensor<2xi32>) -> tensor<2xi32> }
t.scope {}
