// RUN: toy-opt %s --split-input-file --verify-diagnostics

// expected-error @below {{'toy.constant' op requires attribute 'value'}}
%0 = "toy.constant"() : () -> tensor<2xf64>

// -----

%0 = toy.constant dense<[1.0, 2.0]> : tensor<2xf64>
// expected-error @below {{'toy.add' op expected 2 operands, but found 1}}
%1 = "toy.add"(%0) : (tensor<2xf64>) -> tensor<2xf64>
