"""Repository rules. docs/rules.md is the reference."""

load("//rules/private:installed_mlir.bzl", _installed_mlir = "installed_mlir")
load("//rules/private:llvm_interop.bzl", _llvm_interop = "llvm_interop")
load("//rules/private:llvm_with_odsgen.bzl", _llvm_with_odsgen = "llvm_with_odsgen")
load("//rules/private:programs.bzl", _ods_repositories = "ods_repositories")

installed_mlir = _installed_mlir
llvm_interop = _llvm_interop
llvm_with_odsgen = _llvm_with_odsgen
ods_repositories = _ods_repositories
