"""A stand-in for LLVM's rules, with the names, attributes and provider fields that others rely on."""

TdInfo = provider(fields = ["transitive_sources", "transitive_includes"])

def _gather(ctx, files, dirs):
    root = ctx.label.workspace_root or "."
    return TdInfo(
        transitive_sources = depset(files, transitive = [
            dep[TdInfo].transitive_sources if TdInfo in dep else dep[DefaultInfo].files
            for dep in ctx.attr.deps
        ]),
        transitive_includes = depset(
            dirs + ["/".join([root, ctx.label.package, d]) for d in ctx.attr.includes],
            transitive = [dep[TdInfo].transitive_includes for dep in ctx.attr.deps if TdInfo in dep],
        ),
    )

def _library(ctx):
    info = _gather(ctx, ctx.files.srcs, [])
    return [info, DefaultInfo(files = info.transitive_sources)]

def _generate(ctx):
    info = _gather(ctx, [ctx.file.td_file], [ctx.file.td_file.dirname])
    args = ctx.actions.args().add_all(ctx.attr.opts).add(ctx.file.td_file)
    args.add_all(info.transitive_includes, before_each = "-I").add("-o", ctx.outputs.out)
    ctx.actions.run(
        executable = ctx.executable.tblgen,
        arguments = [args],
        inputs = info.transitive_sources,
        outputs = [ctx.outputs.out],
        mnemonic = "TdGenerate",
    )

_COMMON = {"deps": attr.label_list(), "includes": attr.string_list()}

td_library = rule(_library, attrs = _COMMON | {"srcs": attr.label_list(allow_files = True)})

gentbl_rule = rule(_generate, attrs = _COMMON | {
    "opts": attr.string_list(),
    "out": attr.output(),
    "tblgen": attr.label(executable = True, cfg = "exec"),
    "td_file": attr.label(allow_single_file = True),
})

def gentbl_filegroup(name, tbl_outs, **kwargs):
    for out, opts in tbl_outs.items():
        gentbl_rule(name = out + "_rule", out = out, opts = opts, **kwargs)
    native.filegroup(name = name, srcs = list(tbl_outs))
