"""A td_library that is not ours. Like LLVM's, it has these attributes and gives all its files as default outputs."""

def _impl(ctx):
    return [DefaultInfo(files = depset(ctx.files.srcs + ctx.files.deps))]

td_library = rule(
    implementation = _impl,
    attrs = {
        "deps": attr.label_list(),
        "includes": attr.string_list(),
        "srcs": attr.label_list(allow_files = True),
    },
)
