"t.nothing"() : () -> ()
"t.nothing"() {t.owner = "me", note} : () -> ()
t.integers true 2 -3 4 5 6 : i7 false
t.scalars 1.5 "a\"b" i32, f16, affine_map<(d0) -> (d0)> [1], {marked}
t.scalars 0.0 "" !t.box<1>, f32, affine_map<() -> ()> unit,
t.aggregates [1, 2] [3, 4] dense<[5, 6]> : tensor<2xi32> {a = 1} [7] [i32, f32] {extra = 1}
t.symbols @a @b @c::@d or @e @f
t.symbols @"not bare" @b @c
t.optionals
t.optionals 1 text "a" ratio 2.5 kind i8 sizes [1, 2] marked {rest = [unit]}
t.defaults %i
t.defaults %i count 8 sizes [3] {text = "some", flag = false, list = [1]}
t.defaults %i count 7 sizes [1, 2] {text = "none", flag = true}
t.optional_defaults
t.optional_defaults count 3 {text = "y", flag = true}
%0 = t.early_default 0.5 %i "a"
%0 = t.early_default 1.5 %i "a" {extra = 1 : i8, late = 3 : i16, last}
t.type_default
t.type_default {kind = f32}
"t.confined"() {zeta = 2 : i32, alpha = [1, 2], omega = "a"} : () -> ()
"t.confined"() {zeta = 9 : i32, alpha = [1, 2], mid = 1, beta = array<i64: 1, 2>, gamma = 8 : i32, omega = 1 : i32} : () -> ()
"t.dependent"(%i, %j) {which = 1 : i32, other = 0 : i32} : (i32, i32) -> ()
t.own_attrs at <1, 2> #t.point<3, 4>
t.own_attrs #t.point<0, 0> then at #t.point<1, 2> #t.point<3, 4> or <5, 6>
t.typed_string "a"
t.enums red less read
t.enums "blue" "<=" "read|run"
t.enums green "same as" none
t.enums green more edit
t.optional_enums ,
t.optional_enums green, is "<=" may write {hidden = 0 : i32}
t.enum_attrs fast
t.enum_attrs slow limit fast flags<exact, wraps> {hidden = #t<speed fast>}
"t.derived"(%t) {stored = 1 : i32} : (tensor<2xi32>) -> ()
"t.unconvertible"() : () -> ()
t.names.with_dots attributes {UpperFirst = 1 : i32, x_2d = 2 : i32, trailing_ = 3 : i32, attr = 4 : i32, name = 5 : i32}
