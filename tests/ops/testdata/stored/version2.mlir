#map = affine_map<(d0) -> (d0)>
module {
  "x.scope"() ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    t.middle %arg0, %arg1
    t.middle %arg0, %arg1, %arg0
    t.maybe  %arg0 end
    t.maybe %arg0 %arg1 end
    t.all_but_last , %arg0 : , i32
    t.all_but_last %arg0, %arg2, %arg1 : i32, f32, i32
    t.zip %arg0, %arg1, %arg1, %arg0
    t.by_types %arg0, %arg2, %arg1 : (i32) f32, i32
    t.by_types %arg0,  : (i32) 
    %0 = t.types[i8]
    t.counted {x.note}
    t.counted 3
    t.two_numbers, 2
    t.two_numbers, 1, 2
    t.mixed "b" end
    t.mixed 1 true end
    "t.short"() <{a = #t.point<1, 2>, b = #t<speed fast>, c = array<i32: 1, 2>}> : () -> ()
    "t.short"() <{c = array<i32>}> : () -> ()
    t.types[]
    t.bodies {
    }, {
      "x.end"() : () -> ()
    }, %arg0
    t.fields(%arg0, %arg1, %arg0) up|down <{c = 5 : i32, e = -9 : i64, f = ["a", ""], g, operandSegmentSizes = array<i32: 2, 1>}> {x.note} : i32, i32, i32
    t.last %arg0
    %1 = t.types[i8]
    t.constant {x.note} "a"
    t.last 
  }) : () -> ()
  "x.scope"() ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    "t.last"() : () -> ()
    %0 = t.types[i8]
  }) : () -> ()
  "x.scope"() ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    "t.counted"() : () -> ()
    "x.next"() : () -> ()
  }) : () -> ()
  "x.scope"() ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    t.short_last #t.point<1, 2>
  }) : () -> ()
  "x.scope"() ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    "t.numbers"() <{b = 1.500000e+00 : f32}> : () -> ()
  }) : () -> ()
  "x.scope"() ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    "t.body_or_not"() ({
    }) {x.note = 1 : i64} : () -> ()
  }) : () -> ()
  "x.scope"() ({
  ^bb0(%arg0: i32, %arg1: i32, %arg2: f32):
    "t.constant"() <{a = {k = 1 : i64}}> : () -> ()
  }) : () -> ()
  "x.scope"() ({
  ^bb0(%arg0: i32):
    t.counted
    t.counted
    t.maybe  %arg0 end
    t.middle %arg0, %arg0
    %0 = "x.v"() : () -> i32
    t.zip , 
    t.by_types , %arg0 : () i32
    "t.mixed"() <{c = false}> : () -> ()
    "t.short"() <{c = array<i32: 4>}> {x.note} : () -> ()
    t.body_or_not {
      "x.end"() : () -> ()
    } {x.note}
    t.constant #map
    t.short_last
    t.counted
  }) : () -> ()
}
