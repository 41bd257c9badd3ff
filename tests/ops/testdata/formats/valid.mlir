t.literals word -> : , = < > ( ) [ ] { } ? + * ... a.b$c (x) y <z> _, [(w
t.whitespace(%i : %j) next (3) %i {note}
%0 = t.everything (%i) [] ({}) : i32 -> f32
%0:3 = t.everything (%i, %f) [^a, ^a] ({}, { "x.end"() : () -> () }, {}) {note} : i32, f32 -> f32, i1, i8
  ^a: "x.end"() : () -> ()
%0:3 = t.mixed_types %i, %f : i32, f32 -> i1, i8, i16
t.named_operands %i [%f, %l] : i32, f32, i64
%0:3 = t.functional %i (%f, %l) : (f32, i64) -> (i1, i8), (i32) -> f16
%0 = t.functional %i () : () -> (), (i32) -> (() -> i1)
%0 = t.own_types %box %box [%box, %box] : <1> !t.box<1> [!t.box<1>, !t.box<1>] -> <2>
%0:2 = t.own_types %box %box [%box] : !t.box<1> !t.box<1> [!t.box<1>] -> <2> and !t.box<3>
%0 = t.builtin_types %m : memref<4xi32> to tensor<4xi32>
t.operand_groups ,
%0:2 = t.operand_groups %f : f32 with (%i, %l : i32, i64), %i, %j -> i1, i8
t.type_anchor
%0 = t.type_anchor (%i : i32) call %f, %l : (f32, i64) -> i1
t.else yes value %i
t.else no constant 4
t.else_anchor off nothing
t.else_anchor on "a"
t.nested_groups
t.nested_groups (%i, step 2 exactly)
t.spaced_groups end
t.spaced_groups (%i) b = 1 <"c"> end unit +
t.region_groups
t.region_groups { t.end } else { t.end } cases { t.end }, {} attributes {note}
t.end {note} %i, %f : i32, f32
t.implicit_end {},
t.implicit_end { t.end %i : i32 } else { "x.a"() : () -> () }, { t.end {note} }, { ^bb0(%a: i8): }
t.implicit_ends {}, { t.end %i : i32 }
t.clauses
t.clauses level = 2 nowait color(blue) private(%i, %f : i32, f32) body { t.end } count 3 if(%b) attributes {note}
t.two_lists ,
t.two_lists b word a #t<speed fast>, empty c %i to 3
%0 = t.custom_operands %i [] : i32 [] -> f32 []
%0:4 = t.custom_operands %i, %f [%l, %b] : i32, f32 [i64, i1] -> f32, i8 [i1, i2]
t.custom_groups * %i, %f [i32, f32] * [] * %l [i64]
t.custom_attrs a i8 i8
t.custom_attrs "a b" + c i8 i8 {unlisted = 1 : i32, note}
t.custom_control { t.end } + {} ^a + ^a + ^a 3
  ^a: "x.end"() : () -> ()
%0 = t.refs 0 %f [%i, %l] {note} : f32 [i32, i64] 7 -> same
%0 = t.refs 1 %i [%i] : i32 [i32] 2 -> i8
t.optional_ref , 0
t.optional_ref %i : i32, 2
t.custom_anchor absent
t.custom_anchor tag a * %i : i32
%0 = t.local_names %f 1 %i : f32 -> i8
