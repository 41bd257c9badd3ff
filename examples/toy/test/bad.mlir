// RUN: not toy-opt %s 2>&1 | FileCheck %s

%0 = builtin.unrealized_conversion_cast to i32
// CHECK: bad.mlir:[[@LINE+1]]:1: error: 'toy.print' op operand #0 must be
"toy.print"(%0) : (i32) -> ()
