%0 = builtin.unrealized_conversion_cast to i32
"toy.print"(%0) : (i32) -> ()
