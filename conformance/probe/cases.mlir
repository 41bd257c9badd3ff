// Each case starts at a line with its title. That is the name of a feature, if the case shows one.
// Every case is also run with each of its tokens left out.
// ----- custom syntax
%0 = "x.source"() : () -> i32
%1 = p.add %0, %0 {scale = 1 : i32, p.weight = 4} : i32
%2 = p.add %1, %0 {scale = 5 : i32} : i32
%3:2 = p.pair %2 : i32
// ----- generic syntax
%0 = "x.source"() : () -> i32
%1 = "p.add"(%0, %0) <{scale = 2 : i32}> : (i32, i32) -> i32
%2 = "p.add"(%0, %0) {scale = 3 : i32} : (i32, i32) -> i32
// ----- wrong types
%0 = "x.source"() : () -> f32
%1 = "p.add"(%0, %0) : (f32, f32) -> f32
// ----- types that do not match
%0 = "x.source"() : () -> f32
%1:2 = "p.pair"(%0) : (f32) -> (i32, i1)
// ----- segments
%0 = "x.source"() : () -> i32
%1:2 = p.segments [%0, %0] (%0 : i32) -> i8, f32
"p.segments"(%0, %0) <{operandSegmentSizes = array<i32: 1, 1>}> : (i32, i32) -> ()
// ----- absent-operand-ignores-type
p.segments [] (: i32)
// ----- attributes of an op
p.attributes fast red label "a" size 3 flag attributes {other}
"p.attributes"() <{speed = 0 : i32, color = #p<color blue>}> : () -> ()
// ----- a failed constraint
p.attributes slow red size 0
// ----- an attribute of the wrong class
"p.attributes"() <{speed = "fast", color = #p<color blue>}> : () -> ()
// ----- computed-summaries
p.attributes slow red attributes {never = 1 : i32}
// ----- properties
p.properties 3 <{step = 4 : i32, extra = 5 : i32}>
"p.properties"() <{count = 1}> : () -> ()
// ----- a property that fails its constraint
p.properties 0
// ----- property-error-prefix
"p.properties"() <{count = "many"}> : () -> ()
// ----- property-error-prefix
"p.segments"() <{operandSegmentSizes = 1}> : () -> ()
// ----- empty-properties-message
"p.nest"() <{a = 1}> ({^entry:}) : () -> ()
// ----- regions and successors
p.nest { "x.loop"() ({ p.jump [^next] ^next: p.jump [^next] }) : () -> () }
// ----- successor-message-quote
"x.loop"() ({ p.jump [^next] ^next(%0: i32): "x.end"() : () -> () }) : () -> ()
// ----- attributes and types
"x.use"() {a = #p.record<"r"[1, 2], 4>, b = #p.access<read | write>, c = #p<word of 2>} : () -> !p.box<3 of i8>
// ----- a type that fails its constraint
"x.use"() : () -> !p.box<3 of f32>
// ----- a type that fails its verifier
"x.use"() : () -> !p.box<0 of i8>
// ----- enum-parameter-takes-string
"x.use"() {a = #p<pace fast>, b = #p<pace "slow">} : () -> ()
// ----- a struct
"x.use"() {a = #p.struct<note = "n", id = 1>} : () -> ()
// ----- struct-array-brackets
"x.use"() {a = #p.struct<id = 1, sizes = [2, 3], note = "n">} : () -> ()
// ----- optional-enum-takes-only-cases
"x.use"() {a = #p.tint<red, end>, b = #p.tint<end>} : () -> ()
// ----- indented-newlines
p.nest { "x.use"() {a = #p.lines<1, 2>} : () -> () }
// ----- token-traits
%0 = p.relay()
%1 = p.relay(%0)
// ----- a predicate trait of an attribute
"x.use"() {a = #p.even<2>, b = #p.even<3>} : () -> ()
// ----- strict-formats
%0 = "x.source"() : () -> i32
%1 = p.add %0, %0 scale 2 : i32
// ----- prop-dict-owns-space
p.keys end
p.keys <{size = 1 : i32}> end
// ----- key-value-parser
p.keys <count = 2, size = 1> end
// ----- bare-unit-keys
p.keys <{flag, fast = true}> end
// ----- a unit key
p.keys <flag, fast = unit> end
// ----- an enum in prop-dict
p.keys <{access = #p.access<read | write>}> end
// ----- bare-enum-values
"x.use"() {a = #p.bare<access = read | write, color = blue>} : () -> ()
// ----- the enum directive
p.bare blue : read | write
// ----- an oilist with a separator
p.separated size 3, flag
// ----- a space between bits
"x.use"() {a = #p.weather<wet cold>} : () -> ()
