%0:3 = t.buildable %i [%x, %x] %token
%0 = t.same_all %i, %j : i32
%0 = t.same_all %f, %g {scale = 2 : i32} : f32
%0:2 = t.same_variadic %i [%j, %i] : i32
%0:2 = t.same_variadic %l [] : i64
%0 = t.same_only_variadic %f, %g : f32
%0 = t.same_operands %f, %g : f32
%0:2 = t.all_match %i %f %g 1 : i32, f32
%0 = t.constant 1 : i8
%0 = t.constant {note} dense<1.0> : tensor<2xf32>
%0 = t.element %t, %i : tensor<2xi32>
%0:2 = t.chain %i : i32 -> tuple<i32>
%0 = t.from_result %f : vector<2xf32>
%0 = t.from_attr 1.0 : f16
%0 = t.ranged %i, %f : tuple<i32, f32>
%0 = t.ranged : tuple<>
t.optional_match %i : i32
t.optional_match %f, %g : f32
%0 = t.elements %i, %j : tensor<2xi32>
%0 = "t.first_type_attr"(%i) {kind = f32} : (i32) -> f32 // not plain
%0 = "t.first_value_attr"() {value = 1 : i8} : () -> i8 // not plain
t.inferred
%0:2 = t.inferred reversed %i, %f : i32, f32
%0 = t.adapted [%i, %j] %f {} {extra = 1 : i32}
%0 = t.adapted [] { "x.end"() : () -> () }
%0 = t.shaped %f : (f32) -> tensor<1xf32>
