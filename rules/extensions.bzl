"""The module extension. docs/rules.md is the reference."""

load("//rules/private:llvm_setup.bzl", _ods = "ods")

ods = _ods
