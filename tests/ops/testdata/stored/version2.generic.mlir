"builtin.module"() ({
  "x.scope"() ({
  ^bb0(%arg19: i32, %arg20: i32, %arg21: f32):
    "t.middle"(%arg19, %arg20) : (i32, i32) -> ()
    "t.middle"(%arg19, %arg20, %arg19) : (i32, i32, i32) -> ()
    "t.maybe"(%arg19) : (i32) -> ()
    "t.maybe"(%arg19, %arg20) : (i32, i32) -> ()
    "t.all_but_last"(%arg19) : (i32) -> ()
    "t.all_but_last"(%arg19, %arg21, %arg20) : (i32, f32, i32) -> ()
    "t.zip"(%arg19, %arg20, %arg20, %arg19) : (i32, i32, i32, i32) -> ()
    "t.by_types"(%arg19, %arg21, %arg20) <{operandSegmentSizes = array<i32: 1, 2>}> : (i32, f32, i32) -> ()
    "t.by_types"(%arg19) <{operandSegmentSizes = array<i32: 1, 0>}> : (i32) -> ()
    %2 = "t.types"() : () -> i8
    "t.counted"() {x.note} : () -> ()
    "t.counted"() <{count = 3 : i32}> : () -> ()
    "t.two_numbers"() <{b = 2 : i32}> : () -> ()
    "t.two_numbers"() <{a = 1 : i32, b = 2 : i32}> : () -> ()
    "t.mixed"() <{b = "b"}> : () -> ()
    "t.mixed"() <{a = 1 : i32, c = true}> : () -> ()
    "t.short"() <{a = #t.point<1, 2>, b = #t<speed fast>, c = array<i32: 1, 2>}> : () -> ()
    "t.short"() <{c = array<i32>}> : () -> ()
    "t.types"() : () -> ()
    "t.bodies"(%arg19) ({
    }, {
      "x.end"() : () -> ()
    }) : (i32) -> ()
    "t.fields"(%arg19, %arg20, %arg19) <{c = 5 : i32, d = 3 : i32, e = -9 : i64, f = ["a", ""], g, operandSegmentSizes = array<i32: 2, 1>}> {x.note} : (i32, i32, i32) -> ()
    "t.last"(%arg19) : (i32) -> ()
    %3 = "t.types"() : () -> i8
    "t.constant"() <{a = "a"}> {x.note} : () -> ()
    "t.last"() : () -> ()
  }) : () -> ()
  "x.scope"() ({
  ^bb0(%arg16: i32, %arg17: i32, %arg18: f32):
    "t.last"() : () -> ()
    %1 = "t.types"() : () -> i8
  }) : () -> ()
  "x.scope"() ({
  ^bb0(%arg13: i32, %arg14: i32, %arg15: f32):
    "t.counted"() : () -> ()
    "x.next"() : () -> ()
  }) : () -> ()
  "x.scope"() ({
  ^bb0(%arg10: i32, %arg11: i32, %arg12: f32):
    "t.short_last"() <{a = #t.point<1, 2>}> : () -> ()
  }) : () -> ()
  "x.scope"() ({
  ^bb0(%arg7: i32, %arg8: i32, %arg9: f32):
    "t.numbers"() <{b = 1.500000e+00 : f32}> : () -> ()
  }) : () -> ()
  "x.scope"() ({
  ^bb0(%arg4: i32, %arg5: i32, %arg6: f32):
    "t.body_or_not"() ({
    }) {x.note = 1 : i64} : () -> ()
  }) : () -> ()
  "x.scope"() ({
  ^bb0(%arg1: i32, %arg2: i32, %arg3: f32):
    "t.constant"() <{a = {k = 1 : i64}}> : () -> ()
  }) : () -> ()
  "x.scope"() ({
  ^bb0(%arg0: i32):
    "t.counted"() : () -> ()
    "t.counted"() : () -> ()
    "t.maybe"(%arg0) : (i32) -> ()
    "t.middle"(%arg0, %arg0) : (i32, i32) -> ()
    %0 = "x.v"() : () -> i32
    "t.zip"() : () -> ()
    "t.by_types"(%arg0) <{operandSegmentSizes = array<i32: 0, 1>}> : (i32) -> ()
    "t.mixed"() <{c = false}> : () -> ()
    "t.short"() <{c = array<i32: 4>}> {x.note} : () -> ()
    "t.body_or_not"() ({
      "x.end"() : () -> ()
    }) {x.note} : () -> ()
    "t.constant"() <{a = affine_map<(d0) -> (d0)>}> : () -> ()
    "t.short_last"() : () -> ()
    "t.counted"() : () -> ()
  }) : () -> ()
}) : () -> ()
