"""Decides, once for a build, between odsgen and an LLVM's own mlir-tblgen."""

load(":flag.bzl", "FlagInfo")
load(":llvm_identity.bzl", "identify_llvm")
load(":mlir_profile.bzl", "PROFILE_ATTRS", "profile_words")

LLVM_TOOLCHAIN_TYPE = Label(":llvm_type")

# The package of llvm_verdict, in a repository that has one.
VERDICT_PACKAGE = "rules_ods"

_UNTESTED = "odsgen has not been tested on this LLVM (%s), %s. To vouch for it, run ods_conformance_test of @rules_ods//conformance:defs.bzl"

def _verdict_impl(ctx):
    is_trusted = ctx.attr.is_tested or ctx.attr.fingerprint in profile_words(ctx)
    if not is_trusted and not ctx.attr.has_tblgen_setting:
        if ctx.attr._require_odsgen[FlagInfo].value:
            fail(_UNTESTED % (ctx.attr.version, "and --@rules_ods//rules:require_odsgen is set"))

        # A build that has MLIR in its tools too would say it twice.
        if "-exec" not in ctx.bin_dir.path:
            print("rules_ods: " + _UNTESTED % (ctx.attr.version, "so this build uses mlir-tblgen"))  # buildifier: disable=print
    return [config_common.FeatureFlagInfo(value = "odsgen" if is_trusted and not ctx.attr.has_tblgen_setting else "tblgen")]

_verdict = rule(
    implementation = _verdict_impl,
    attrs = {
        "fingerprint": attr.string(),
        "has_tblgen_setting": attr.bool(),
        "is_tested": attr.bool(),
        "version": attr.string(),
        "_require_odsgen": attr.label(default = "//rules:require_odsgen"),
    } | PROFILE_ATTRS,
)

def _llvm_toolchain_impl(ctx):
    return [platform_common.ToolchainInfo(
        fingerprint = ctx.attr.fingerprint,
        tblgen = ctx.attr.tblgen,
        uses_odsgen = ctx.attr.uses_odsgen,
    )]

llvm_toolchain = rule(
    implementation = _llvm_toolchain_impl,
    doc = "What op_library knows of the workspace's LLVM. With no attributes, it knows nothing.",
    attrs = {
        "fingerprint": attr.string(),
        "tblgen": attr.label(allow_files = True, executable = True, cfg = "exec"),
        "uses_odsgen": attr.bool(default = True),
    },
)

def llvm_verdict(name, tblgen, identity):
    """Declares the config_setting `uses_odsgen`, the program `tblgen` to use otherwise, and a toolchain with both.

    Args:
      name: the toolchain's name.
      tblgen: LLVM's mlir-tblgen.
      identity: from identify_llvm.
    """
    unset = Label(":tblgen_is_unset")
    _verdict(name = "verdict", has_tblgen_setting = select({unset: False, "//conditions:default": True}), **identity)
    native.config_setting(name = "uses_odsgen", flag_values = {":verdict": "odsgen"})
    native.alias(name = "tblgen", actual = select({unset: tblgen, "//conditions:default": Label("//rules:tblgen")}))
    llvm_toolchain(
        name = name,
        fingerprint = identity["fingerprint"],
        tblgen = ":tblgen",
        uses_odsgen = select({":uses_odsgen": True, "//conditions:default": False}),
    )

_BUILD = """\
load({bzl}, "llvm_verdict")

package(default_visibility = ["//visibility:public"])

llvm_verdict(name = "llvm", tblgen = {tblgen}, identity = {identity})
"""

def write_verdict(ctx, root, tblgen):
    """Writes VERDICT_PACKAGE, in a repository rule.

    Args:
      ctx: its context.
      root: the path of LLVM's repository.
      tblgen: the label of that LLVM's mlir-tblgen, as a string.
    """
    text = _BUILD.format(bzl = repr(str(Label(":llvm_verdict.bzl"))), tblgen = repr(tblgen), identity = repr(identify_llvm(ctx, root)))
    ctx.file(VERDICT_PACKAGE + "/BUILD.bazel", text, executable = False)
