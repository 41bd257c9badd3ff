"""How .td files and include directories reach dependents."""

load(":paths.bzl", "inside_repository", "resolve_dir")

TdInfo = provider(
    doc = "What it takes to include a target's .td files.",
    fields = {
        "files": "A depset of the target's files and of those of its dependencies.",
        "include_dirs": "A depset of directories from the execution root, nearest first.",
    },
)

def collect_td_info(label, files, include_dirs, deps, last_dirs = []):
    return TdInfo(
        files = depset(files, transitive = [dep[TdInfo].files for dep in deps]),
        include_dirs = depset(
            include_dirs + [resolve_dir(label, "/")],
            transitive = [dep[TdInfo].include_dirs for dep in deps] + [depset(last_dirs)],
            order = "preorder",
        ),
    )

def _foreign_td_impl(target, ctx):
    if TdInfo in target:
        return []
    include_dirs, deps = [], []
    if ctx.rule.kind == "td_library":
        include_dirs = [resolve_dir(target.label, d) for d in inside_repository(target.label.package, ctx.rule.attr.includes)]
        deps = [dep for dep in ctx.rule.attr.deps if TdInfo in dep]

    # Its default outputs lack the .td files of an op_library below it.
    return [TdInfo(
        files = depset(transitive = [target[DefaultInfo].files] + [dep[TdInfo].files for dep in deps]),
        include_dirs = collect_td_info(target.label, [], include_dirs, deps).include_dirs,
    )]

# Reading the provider of LLVM's td_library would mean loading LLVM's .bzl file.
# Its attributes say the same.
_foreign_td = aspect(implementation = _foreign_td_impl, attr_aspects = ["deps"])

TD_ATTRS = {
    "deps": attr.label_list(
        doc = "Targets whose `.td` files these include: `td_library` (ours or LLVM's), `op_library` or `filegroup`.",
        aspects = [_foreign_td],
    ),
    "includes": attr.string_list(
        doc = "Directories in which TableGen looks for includes, here and in dependents. " +
              "Relative to the package, or to the repository with a leading `/`.",
    ),
}
