"""Lets LLVM's rules read our targets.

They look for a provider in LLVM's tblgen.bzl. rules_ods cannot load that file: a workspace may
lack it, and under bzlmod only the user's module sees it. So a repository of the user's loads it,
and hands the provider to our rules as an optional toolchain.
"""

LLVM_PROVIDER_TYPE = Label("//rules/private:llvm_provider_type")

def llvm_providers(ctx, td_info):
    """Says what our provider does in LLVM's.

    Args:
      ctx: the context of a rule that asks for the toolchain.
      td_info: its files and include directories.

    Returns:
      A list of that one provider, which is empty without the toolchain.
    """
    toolchain = ctx.toolchains[LLVM_PROVIDER_TYPE]
    if not toolchain:
        return []
    return [toolchain.provider(transitive_sources = td_info.files, transitive_includes = td_info.include_dirs)]

# The toolchain is in a package apart, so that registering it does not fetch LLVM.
_ROOT_BUILD = """\
toolchain(name = "toolchain", toolchain = "//provider", toolchain_type = {type})
"""

_PROVIDER_BUILD = """\
load(":provider.bzl", "llvm_provider")

llvm_provider(name = "provider", visibility = ["//visibility:public"])
"""

_PROVIDER_BZL = """\
load({llvm}, "TdInfo")

llvm_provider = rule(lambda ctx: [platform_common.ToolchainInfo(provider = TdInfo)])
"""

def _llvm_interop_impl(ctx):
    ctx.file("BUILD.bazel", _ROOT_BUILD.format(type = repr(str(LLVM_PROVIDER_TYPE))))
    ctx.file("provider/BUILD.bazel", _PROVIDER_BUILD)
    ctx.file("provider/provider.bzl", _PROVIDER_BZL.format(llvm = repr(ctx.attr.llvm)))

llvm_interop = repository_rule(
    implementation = _llvm_interop_impl,
    doc = "A toolchain with which our targets give LLVM's rules their files and include directories.",
    attrs = {
        "llvm": attr.string(
            doc = "LLVM's rules. The default is `@llvm-project//mlir:tblgen.bzl`.",
            default = "@llvm-project//mlir:tblgen.bzl",
        ),
    },
)
