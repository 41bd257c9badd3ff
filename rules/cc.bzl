"""C++ rules that compile with precompiled headers. docs/cc.md is the reference."""

load("//rules/private/cc:macros.bzl", _cc_binary = "cc_binary", _cc_library = "cc_library", _cc_test = "cc_test", _precompiled_header = "precompiled_header")

cc_library = _cc_library
cc_binary = _cc_binary
cc_test = _cc_test
precompiled_header = _precompiled_header
