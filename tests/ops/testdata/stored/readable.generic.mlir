"builtin.module"() ({
  "x.scope"() ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    "t.middle"(%arg0, %arg1) : (i32, i32) -> ()
    "t.middle"(%arg0, %arg1, %arg0) : (i32, i32, i32) -> ()
    "t.maybe"(%arg0) : (i32) -> ()
    "t.maybe"(%arg0, %arg1) : (i32, i32) -> ()
    "t.all_but_last"(%arg0) : (i32) -> ()
    "t.all_but_last"(%arg0, %arg2, %arg1) : (i32, f32, i32) -> ()
    "t.zip"(%arg0, %arg1, %arg1, %arg0) : (i32, i32, i32, i32) -> ()
    "t.by_types"(%arg0, %arg2, %arg1) <{operandSegmentSizes = array<i32: 1, 2>}> : (i32, f32, i32) -> ()
    "t.by_types"(%arg0) <{operandSegmentSizes = array<i32: 1, 0>}> : (i32) -> ()
    %0 = "t.types"() : () -> i8
    "t.counted"() {x.note} : () -> ()
    "t.counted"() <{count = 3 : i32}> : () -> ()
    "t.two_numbers"() <{b = 2 : i32}> : () -> ()
    "t.two_numbers"() <{a = 1 : i32, b = 2 : i32}> : () -> ()
    "t.mixed"() <{b = "b"}> : () -> ()
    "t.mixed"() <{a = 1 : i32, c = true}> : () -> ()
    "t.short"() <{a = #t.point<1, 2>, b = #t<speed fast>, c = array<i32: 1, 2>}> : () -> ()
    "t.short"() <{c = array<i32>}> : () -> ()
    "t.types"() : () -> ()
    "t.bodies"(%arg0) ({
    }, {
      "x.end"() : () -> ()
    }) : (i32) -> ()
    "t.fields"(%arg0, %arg1, %arg0) <{c = 5 : i32, d = 3 : i32, e = -9 : i64, f = ["a", ""], g, operandSegmentSizes = array<i32: 2, 1>}> {x.note} : (i32, i32, i32) -> ()
    "t.last"(%arg0) : (i32) -> ()
    %1 = "t.types"() : () -> i8
    "t.constant"() <{a = "a"}> {x.note} : () -> ()
    "t.last"() : () -> ()
  }) : () -> ()
}) : () -> ()
