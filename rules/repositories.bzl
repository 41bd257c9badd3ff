"""Repository rules. docs/rules.md is the reference."""

load("//rules/private:installed_mlir.bzl", _installed_mlir = "installed_mlir")

installed_mlir = _installed_mlir
