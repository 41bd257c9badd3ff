// What toy-opt prints, it parses back.
// RUN: toy-opt %s | toy-opt | FileCheck %s

// CHECK: %[[X:.*]] = toy.constant dense<[1.{{.*}}, 2.{{.*}}]> : tensor<2xf64>
%0 = toy.constant dense<[1.0, 2.0]> : tensor<2xf64>
// CHECK-NEXT: %[[ONCE:.*]] = toy.neg %[[X]] : tensor<2xf64>
%1 = toy.neg %0 : tensor<2xf64>
// CHECK-NEXT: %[[TWICE:.*]] = toy.neg %[[ONCE]]
%2 = toy.neg %1 : tensor<2xf64>
// CHECK-NEXT: %[[SUM:.*]] = toy.add %[[X]], %[[TWICE]] : tensor<2xf64>
%3 = "toy.add"(%0, %2) : (tensor<2xf64>, tensor<2xf64>) -> tensor<2xf64>
// CHECK-NEXT: %[[FILE:.*]] = toy.open "sum.txt" : !toy.stream<80>
%4 = toy.open "sum.txt" : !toy.stream<80>
// CHECK-NEXT: toy.print %[[SUM]] : tensor<2xf64> to %[[FILE]] : !toy.stream<80> as <scientific, 3>
toy.print %3 : tensor<2xf64> to %4 : !toy.stream<80> as #toy.style<scientific, 3>
