// RUN: toy-opt %s --verify-diagnostics

%0 = builtin.unrealized_conversion_cast to i32
// expected-error @below {{'toy.print' op operand #0 must be}}
"toy.print"(%0) : (i32) -> ()
