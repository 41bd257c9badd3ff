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
    t.short <1, 2> at speed  fast [1, 2]
    t.short at []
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
}
