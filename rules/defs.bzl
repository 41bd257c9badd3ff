"""Rules for MLIR's TableGen files. docs/rules.md is the reference."""

load("//rules/private:op_library.bzl", _op_library = "op_library")
load("//rules/private:td_library.bzl", _td_library = "td_library")
load("//rules/private:toolchain.bzl", _ods_toolchain = "ods_toolchain")

op_library = _op_library
td_library = _td_library
ods_toolchain = _ods_toolchain
