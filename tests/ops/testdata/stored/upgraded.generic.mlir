"builtin.module"() ({
  "x.scope"() ({
  ^bb0(%arg15: i32, %arg16: i32, %arg17: f32):
    "t.last"() : () -> ()
    %0 = "t.types"() : () -> i8
  }) : () -> ()
  "x.scope"() ({
  ^bb0(%arg12: i32, %arg13: i32, %arg14: f32):
    "t.counted"() : () -> ()
    "x.next"() : () -> ()
  }) : () -> ()
  "x.scope"() ({
  ^bb0(%arg9: i32, %arg10: i32, %arg11: f32):
    "t.short_last"() <{a = #t.point<1, 2>}> : () -> ()
  }) : () -> ()
  "x.scope"() ({
  ^bb0(%arg6: i32, %arg7: i32, %arg8: f32):
    "t.numbers"() <{b = 1.500000e+00 : f32}> : () -> ()
  }) : () -> ()
  "x.scope"() ({
  ^bb0(%arg3: i32, %arg4: i32, %arg5: f32):
    "t.body_or_not"() ({
    }) {x.note = 1 : i64} : () -> ()
  }) : () -> ()
  "x.scope"() ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    "t.constant"() <{a = {k = 1 : i64}}> : () -> ()
  }) : () -> ()
}) : () -> ()
