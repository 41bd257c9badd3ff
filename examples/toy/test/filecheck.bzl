"""Runs the RUN lines of a file, as lit does, with no need for Python."""

def _filecheck_test_impl(ctx):
    script = ctx.actions.declare_file(ctx.label.name + ".sh")
    tools = [tool[DefaultInfo].files_to_run.executable or tool.files.to_list()[0] for tool in ctx.attr.tools]
    ctx.actions.expand_template(
        template = ctx.file._template,
        output = script,
        substitutions = {
            "{src}": ctx.file.src.short_path,
            "{tool_dirs}": ":".join(["$PWD/" + tool.short_path.rpartition("/")[0] for tool in tools]),
        },
        is_executable = True,
    )
    runfiles = ctx.runfiles([ctx.file.src] + tools).merge_all([tool[DefaultInfo].default_runfiles for tool in ctx.attr.tools])
    return [DefaultInfo(executable = script, runfiles = runfiles)]

filecheck_test = rule(
    implementation = _filecheck_test_impl,
    attrs = {
        "src": attr.label(doc = "A file with `// RUN:` lines, in which `%s` is the file.", allow_single_file = True),
        "tools": attr.label_list(doc = "The programs that those lines name.", allow_files = True),
        "_template": attr.label(default = ":filecheck.sh", allow_single_file = True),
    },
    test = True,
)
