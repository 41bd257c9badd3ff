"t.uneven"(%i, %i, %j) : (i32, i32, i32) -> ()
"t.single_segment"(%i) <{operandSegmentSizes = array<i32: 0, 1, 0>}> : (i32) -> ()
"t.single_segment"(%i, %j) <{operandSegmentSizes = array<i32: 2, 0, 0>}> : (i32, i32) -> ()
