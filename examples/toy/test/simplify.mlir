// RUN: toy-opt %s --toy-simplify | FileCheck %s

// Of three negations, one is left.
// CHECK:      %[[X:.*]] = toy.constant
// CHECK-NEXT: %[[NEGATED:.*]] = toy.neg %[[X]]
// CHECK-NEXT: toy.print %[[NEGATED]]
%0 = toy.constant dense<[1.0, 2.0]> : tensor<2xf64>
%1 = toy.neg %0 : tensor<2xf64>
%2 = toy.neg %1 : tensor<2xf64>
%3 = toy.neg %2 : tensor<2xf64>
toy.print %3 : tensor<2xf64>
