%0:3 = "t.unchecked"(%l, %i, %f) ({}, { "x.end"() : () -> () }) : (i64, i32, f32) -> (i1, i2, i8)
"t.computed_summary"(%b, %b) {word = "ab"} : (i1, i1) -> ()
t.holder { %0 = "t.repeated_traits"(%i, %j) : (i32, i32) -> i32 }, {} attributes {note}
t.holder
%0:2 = t.buildable_list %i, %j
t.buildable_all(%i, %f, %x)
t.same_size_format [%i, %j] [%f, %g]
%0:2 = t.matching_lists %i, %f : i32, f32
%0 = t.optional_result : i32
%0:2 = t.results_anchor -> !t.box<1>, i8
t.bare_enum up, green, green
t.bare_enum "down", blue, red
t.default_outside_group 2 fast,
t.default_outside_group 1 slow 4, d #t.flags<wraps>
t.more_literals
t.more_literals -> ... ? * <[1]>
t.nested_clauses :
t.nested_clauses from %i to %j flag(unit) : (%i), (%j)
%0:2 = t.builder_names %i %j {index = 1 : i32, state = 2 : i32, print_all}
%0 = "t.attrs_only"(%i, %j) : (i32, i32) -> i32
%0 = "t.attrs_only"(%i) {early = true, ratio = 2.0 : f32, callee = @other} : (i32) -> i32
t.static_helpers "a" %i {b = "b"}
t.own_dictionary 1 2
t.custom_dictionary 1 : i32
"t.state"(%i, %j) <{operandSegmentSizes = array<i32: 1, 1>}> : (i32, i32) -> ()
%0:2 = t.only_lists %i, %f : i32, f32 -> i1, i8
t.operands_last(i32) %i
