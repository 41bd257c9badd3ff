"""LLVM's repository, with odsgen under its gentbl rules and our C++ rules under MLIR's libraries."""

_RULES = "tblgen.bzl"
_BUILD = "BUILD.bazel"

# LLVM's macros look gentbl_rule up when they run, so they call this one too.
_WRAPPER = """\
load({switch}, _rules_ods_switch = "switch_to_odsgen")
{original}

def gentbl_rule(**kwargs):
    _llvm_gentbl_rule(**_rules_ods_switch(kwargs, Label(":mlir-tblgen")))
"""

def _link_entries(ctx, directory, to, but):
    for entry in directory.readdir():
        if entry.basename not in but:
            ctx.symlink(entry, to + entry.basename)

def _with_our_libraries(build_file):
    # Another name works whether the file loads cc_library or takes Bazel's.
    loaded = 'load(%r, _rules_ods_cc_library = "cc_library")\n' % str(Label("//rules:cc.bzl"))
    return loaded + build_file.replace("\ncc_library(", "\n_rules_ods_cc_library(")

def _llvm_with_odsgen_impl(ctx):
    llvm = ctx.attr.llvm
    if (llvm.package, llvm.name) != ("mlir", _RULES):
        fail("llvm is %s, and must be the file //mlir:%s of LLVM's repository" % (llvm, _RULES))
    original = "\n" + ctx.read(llvm)
    renamed = original.replace("\ngentbl_rule = ", "\n_llvm_gentbl_rule = ").replace("\ndef gentbl_rule(", "\ndef _llvm_gentbl_rule(")
    if renamed == original:
        fail("%s does not define gentbl_rule, so this LLVM cannot be switched to odsgen: remove llvm_with_odsgen, or update rules_ods" % llvm)
    mlir = ctx.path(llvm).dirname
    _link_entries(ctx, mlir.dirname, "", but = ["mlir"])
    _link_entries(ctx, mlir, "mlir/", but = [_RULES, _BUILD])
    ctx.file("mlir/" + _RULES, _WRAPPER.format(switch = repr(str(Label(":switch.bzl"))), original = renamed[1:]), executable = False)
    ctx.file("mlir/" + _BUILD, _with_our_libraries(ctx.read(llvm.same_package_label(_BUILD))), executable = False)

llvm_with_odsgen = repository_rule(
    implementation = _llvm_with_odsgen_impl,
    doc = "LLVM's repository, with odsgen under its gentbl rules.",
    attrs = {
        "llvm": attr.label(doc = "`//mlir:tblgen.bzl` in the repository that `llvm_configure` makes.", mandatory = True),
    },
    # It is only links, which must follow the other repository.
    local = True,
)
