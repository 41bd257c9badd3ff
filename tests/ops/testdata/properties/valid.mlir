t.scalars 1 -2 "a b" true unit 200
t.scalars 0 0 "" false unit_absent 0 {note}
%0 = "t.no_format"(%i) <{count = 1, label = "a"}> : (i32) -> i32
%0 = "t.no_format"(%i) <{count = 1, label = "a", text = "y"}> : (i32) -> i32
t.defaults default
t.defaults 4 text "a" flag false marked [1, 2]
t.arrays [] [] [] []
t.arrays [1, 2] ["a", "b"] [[1], [], [2, 3]] [none, 4]
t.optionals , none none none
t.optionals 1, "a" wrapped some<2> some<unit> some<none>
t.confined %i <{count = 1, attribute = 1 : i32, list = [1, 2], maybe = [3], text = "a", one = 1 : i32}>
t.enums slow limit<fast> fast
t.enums fast limit<slow> slow flags<exact, wraps> or fast
t.dictionary 1 2 <{count = 3, label = "a"}>
t.dictionary 1 2 <{count = 3, step = 4 : i32, marked, label = "a", maybe = 5 : i32, scale = 6 : i32, flag}> {note}
t.attr_dictionary
t.attr_dictionary <{maybe = 1 : i32, scale = 3 : i32}> attributes {note} // not plain
t.empty_dictionary {note}
%0:2 = t.segments [] 1 "a" : [i1] [i1]
%0:3 = t.segments [%i, %j] %f 1 "a" {quota = 2 : i32} : [i1] [i8, f32]
t.clauses
t.clauses level 2 nowait count 3
t.custom 4 (3, 5)
t.custom 0 () extra 6
t.own 1 *2 <{weight = 3}>
t.own_encoding 5
%0 = t.inferred 4
