"""td_library: .td files for other targets to include."""

load(":llvm_interop.bzl", "LLVM_PROVIDER_TYPE", "llvm_providers")
load(":paths.bzl", "resolve_dir")
load(":td_info.bzl", "TD_ATTRS", "TdInfo", "collect_td_info")

def _td_library_impl(ctx):
    include_dirs = [resolve_dir(ctx.label, d) for d in ctx.attr.includes]
    info = collect_td_info(ctx.label, ctx.files.srcs, include_dirs, ctx.attr.deps)

    # LLVM's rules take the default outputs of a dependency that is not theirs.
    return [info, DefaultInfo(files = info.files, runfiles = ctx.runfiles(transitive_files = info.files))] + llvm_providers(ctx, info)

td_library = rule(
    implementation = _td_library_impl,
    doc = "`.td` files for other targets to include. It runs nothing.",
    attrs = {
        "srcs": attr.label_list(doc = "The files, written or generated.", allow_files = True),
    } | TD_ATTRS,
    provides = [TdInfo],
    toolchains = [config_common.toolchain_type(LLVM_PROVIDER_TYPE, mandatory = False)],
)
