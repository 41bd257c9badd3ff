%0 = toy.constant dense<[1.0, 2.0]> : tensor<2xf64>
%1 = toy.neg %0 : tensor<2xf64>
%2 = toy.neg %1 : tensor<2xf64>
%3 = "toy.add"(%0, %2) : (tensor<2xf64>, tensor<2xf64>) -> tensor<2xf64>
%4 = toy.open "sum.txt" : !toy.stream<80>
toy.print %3 : tensor<2xf64> to %4 : !toy.stream<80> as #toy.style<scientific, 3>
