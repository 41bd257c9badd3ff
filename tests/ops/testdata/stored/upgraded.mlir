module {
  "x.scope"() ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    t.last 
    %0 = t.types[i8]
  }) : () -> ()
  "x.scope"() ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    t.counted
    "x.next"() : () -> ()
  }) : () -> ()
  "x.scope"() ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    t.short_last <1, 2>
  }) : () -> ()
  "x.scope"() ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    t.numbers, 1.500000e+00
  }) : () -> ()
  "x.scope"() ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    t.body_or_not {x.note = 1 : i64}
  }) : () -> ()
  "x.scope"() ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    t.constant {k = 1 : i64}
  }) : () -> ()
}
