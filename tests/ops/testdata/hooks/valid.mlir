%0 = "t.builders"(%f) {count = 1 : i32, label = "a"} : (f32) -> i8
"t.replaced_builder"(%i) : (i32) -> ()
t.only_custom %i
t.verified %i 1 { %0 = t.add %i, %j }
%0 = t.constant 2
  %1 = t.add %0, %0
  %2 = t.add %0, %i
  "x.use"(%1, %2) : (i32, i32) -> ()
%0:2 = "t.forward"(%i, %f) : (i32, f32) -> (i32, f32)
%0 = "t.forward"() : () -> i1
%0 = "t.negate"(%i) : (i32) -> i32
  %1 = "t.negate"(%0) : (i32) -> i32
%0:2 = "t.effects"(%m) {between = 1 : i32, global = @g, operandSegmentSizes = array<i32: 1, 0, 0>} : (memref<4xi32>) -> (i1, memref<1xi8>)
%0:2 = "t.effects"(%m, %m, %m, %m) {between = 1 : i32, global = @g, log = @a::@b, operandSegmentSizes = array<i32: 1, 2, 1>} : (memref<4xi32>, memref<4xi32>, memref<4xi32>, memref<4xi32>) -> (i1, memref<1xi8>)
"t.own_effects"() : () -> ()
t.recursive { t.symbol @a
  t.symbol "private" @b }
t.branch ^a(%i : i32)
  ^a(%v: i32): "x.end"() : () -> ()
"t.measured"() : () -> ()
%0:2 = t.named_results : i32, i32
%0:4 = t.named_results : i32, i32, i32, i32
%0:2 = t.own_names { %1 = constant 1 }
"t.snippets"(%b, %f, %i) {count = 4 : i32, operandSegmentSizes = array<i32: 2, 1>} : (i1, f32, i32) -> ()
%0 = t.hiding hidden {count = 1 : i32, seed = 2}
t.elsewhere %box red : <1>
"t.underscore"() : () -> ()
%0 = t.cast8
%0 = t.cast16
