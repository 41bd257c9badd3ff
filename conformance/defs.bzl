"""The test of odsgen against a workspace's own MLIR. docs/versions.md describes it."""

load("@rules_cc//cc:cc_binary.bzl", "cc_binary")
load(":rules.bzl", "compare_test", "probe_outputs")

_TD_LIBRARIES = ["BytecodeTdFiles", "InferTypeOpInterfaceTdFiles", "OpBaseTdFiles", "PassBaseTdFiles", "SideEffectInterfacesTdFiles"]
_LIBRARIES = ["BytecodeOpInterface", "BytecodeWriter", "IR", "InferTypeOpInterface", "Parser", "Pass", "SideEffectInterfaces", "Support"]

# A macro, because under bzlmod only the user's module sees the user's LLVM.
def ods_conformance_test(name, llvm = "@llvm-project", copts = [], **kwargs):
    """Builds a probe dialect with odsgen and with LLVM's mlir-tblgen, and compares the two.

    Args:
      name: The test's name.
      llvm: LLVM's repository.
      copts: More flags for the C++ compiler.
      **kwargs: The attributes that all tests have.
    """
    private = {"tags": ["manual"], "testonly": True, "visibility": ["//visibility:private"]}
    td_libraries = [llvm + "//mlir:" + library for library in _TD_LIBRARIES]
    probe_outputs(name = name + "_reference_inc", tblgen = llvm + "//mlir:mlir-tblgen", deps = td_libraries, **private)
    probe_outputs(name = name + "_odsgen_inc", reference = name + "_reference_inc", deps = td_libraries, **private)
    for side in ("_reference", "_odsgen"):
        cc_binary(
            name = name + side,
            srcs = [Label("//conformance/probe:sources")],
            copts = copts + ["-w"],
            features = ["-layering_check", "-parse_headers"],
            deps = [name + side + "_inc", llvm + "//llvm:Support"] + [llvm + "//mlir:" + library for library in _LIBRARIES],
            **private
        )
    compare_test(
        name = name,
        reference = name + "_reference",
        ours = name + "_odsgen",
        generated = name + "_odsgen_inc",
        **({"size": "small", "timeout": "moderate"} | kwargs)
    )
