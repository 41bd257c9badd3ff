"""LLVM's repository, with odsgen under its gentbl rules and our C++ rules under MLIR's libraries."""

load(":llvm_verdict.bzl", "VERDICT_PACKAGE", "write_verdict")

_RULES = "tblgen.bzl"
_BUILD = "BUILD.bazel"

_WRAPPED = ["gentbl_rule", "gentbl_filegroup"]

# LLVM's macros look those names up when they run, so they call these too.
_WRAPPER = """\
load({switch}, _rules_ods_rule = "switch_rule", _rules_ods_group = "switch_group")
{original}

_RULES_ODS_LLVM = struct(mlir_tblgen = Label(":mlir-tblgen"), tblgen = Label("//{verdict}:tblgen"), uses_odsgen = Label("//{verdict}:uses_odsgen"))

def gentbl_rule(**kwargs):
    _llvm_gentbl_rule(**_rules_ods_rule(kwargs, _RULES_ODS_LLVM))

def gentbl_filegroup(*args, **kwargs):
    _llvm_gentbl_filegroup(*args, **_rules_ods_group(kwargs, _RULES_ODS_LLVM))
"""

def _link_entries(ctx, directory, to, but):
    for entry in directory.readdir():
        if entry.basename not in but:
            ctx.symlink(entry, to + entry.basename)

def _with_our_libraries(build_file):
    # Another name works whether the file loads cc_library or takes Bazel's.
    loaded = 'load(%r, _rules_ods_cc_library = "cc_library")\n' % str(Label("//rules:cc.bzl"))
    return loaded + build_file.replace("\ncc_library(", "\n_rules_ods_cc_library(")

def _with_odsgen(rules):
    renamed = "\n" + rules
    for name in _WRAPPED:
        before = renamed
        renamed = before.replace("\n%s = " % name, "\n_llvm_%s = " % name).replace("\ndef %s(" % name, "\ndef _llvm_%s(" % name)
        if renamed == before:
            print("rules_ods: LLVM's %s does not define %s, so its rules go on using mlir-tblgen: update rules_ods" % (_RULES, name))  # buildifier: disable=print
            return rules
    return _WRAPPER.format(switch = repr(str(Label(":switch.bzl"))), original = renamed[1:], verdict = VERDICT_PACKAGE)

def _llvm_with_odsgen_impl(ctx):
    llvm = ctx.attr.llvm
    if (llvm.package, llvm.name) != ("mlir", _RULES):
        fail("llvm is %s, and must be the file //mlir:%s of LLVM's repository" % (llvm, _RULES))
    mlir = ctx.path(llvm).dirname
    _link_entries(ctx, mlir.dirname, "", but = ["mlir", VERDICT_PACKAGE])
    _link_entries(ctx, mlir, "mlir/", but = [_RULES, _BUILD])
    ctx.file("mlir/" + _RULES, _with_odsgen(ctx.read(llvm)), executable = False)
    ctx.file("mlir/" + _BUILD, _with_our_libraries(ctx.read(llvm.same_package_label(_BUILD))), executable = False)
    write_verdict(ctx, mlir.dirname, "//mlir:mlir-tblgen")

llvm_with_odsgen = repository_rule(
    implementation = _llvm_with_odsgen_impl,
    doc = "LLVM's repository, with odsgen under its gentbl rules.",
    attrs = {
        "llvm": attr.label(doc = "`//mlir:tblgen.bzl` in the repository that `llvm_configure` makes.", mandatory = True),
    },
    # It is only links, which must follow the other repository.
    local = True,
)
