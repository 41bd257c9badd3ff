%0 = "t.infer_after_variadic"(%i, %j, %f) : (i32, i32, f32) -> f32
"t.sizes_in_dictionary"(%i, %i, %j) <{operandSegmentSizes = array<i32: 1, 2>}> : (i32, i32, i32) -> ()
"t.stripped"() <{point = #t.point<1, 2>}> : () -> ()
"t.stripped_clause"() <{speed = #t<speed fast>}> : () -> ()
"t.no_types"() : () -> ()
"t.before_dictionary"() {note} : () -> ()
"t.several_bits"() <{signal = 3 : i32}> : () -> ()
// A list that may be empty is recognised by its first type.
"t.no_types"() : () -> ()
  %0 = t.no_types [bf16]
"t.no_types"() : () -> ()
  %0 = t.no_types [f16]
"t.no_types"() : () -> ()
  %0 = t.no_types [tf32]
"t.no_types"() : () -> ()
  %0 = t.no_types [f32]
"t.no_types"() : () -> ()
  %0 = t.no_types [f64]
"t.no_types"() : () -> ()
  %0 = t.no_types [f80]
"t.no_types"() : () -> ()
  %0 = t.no_types [f128]
"t.no_types"() : () -> ()
  %0 = t.no_types [f4E2M1FN]
"t.no_types"() : () -> ()
  %0 = t.no_types [f6E2M3FN]
"t.no_types"() : () -> ()
  %0 = t.no_types [f6E3M2FN]
"t.no_types"() : () -> ()
  %0 = t.no_types [f8E5M2]
"t.no_types"() : () -> ()
  %0 = t.no_types [f8E4M3]
"t.no_types"() : () -> ()
  %0 = t.no_types [f8E4M3FN]
"t.no_types"() : () -> ()
  %0 = t.no_types [f8E5M2FNUZ]
"t.no_types"() : () -> ()
  %0 = t.no_types [f8E4M3FNUZ]
"t.no_types"() : () -> ()
  %0 = t.no_types [f8E4M3B11FNUZ]
"t.no_types"() : () -> ()
  %0 = t.no_types [f8E3M4]
"t.no_types"() : () -> ()
  %0 = t.no_types [f8E8M0FNU]
"t.no_types"() : () -> ()
  %0 = t.no_types [index]
"t.no_types"() : () -> ()
  %0 = t.no_types [none]
"t.no_types"() : () -> ()
  %0 = t.no_types [si8]
"t.no_types"() : () -> ()
  %0 = t.no_types [ui8]
"t.no_types"() : () -> ()
  %0 = t.no_types [complex<f32>]
"t.no_types"() : () -> ()
  %0 = t.no_types [tuple<>]
"t.no_types"() : () -> ()
  %0 = t.no_types [vector<1xi1>]
"t.no_types"() : () -> ()
  %0 = t.no_types [tensor<i1>]
"t.no_types"() : () -> ()
  %0 = t.no_types [memref<i1>]
"t.no_types"() : () -> ()
  %0 = t.no_types [!t.token]
"t.no_types"() : () -> ()
  %0 = t.no_types [() -> ()]
// A bit enum with no case for zero.
"t.several_bits"() <{signal = 0 : i32}> : () -> ()
"t.region_first"() ({ "t.end"() : () -> () }) : () -> ()
// A single value has the type of a list of any length.
%0 = "t.beside_list"(%i) : (i32) -> i32
%0 = "t.beside_list"(%i, %i, %j) : (i32, i32, i32) -> i32
%0 = "t.from_list"(%i, %j) : (i32, i32) -> i32
