// How a builder's wrapper tells the shared builder what its parameters are.
#pragma once

namespace odsgen {

// A plan has a way to take the arguments, and a source of the result types.
// Wrappers give it as a number: see planOf in builders.go.
inline constexpr unsigned Separate = 0, Unwrapped = 1, AttrList = 2,
                          WithProperties = 3, ArgumentsMask = 7;
inline constexpr unsigned SeparateTypes = 0, CollectiveTypes = 8,
                          InferredTypes = 16, FirstOperandType = 24,
                          FirstAttrType = 32, TypesMask = 56;
/// Inference may read the attributes.
inline constexpr unsigned CompletesFields = 64;
/// Only the discardable attributes of a list stay in the state.
inline constexpr unsigned SplitsAttrs = 128;

using Params = const void *const *;

} // namespace odsgen
