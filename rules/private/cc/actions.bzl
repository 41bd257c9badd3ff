"""The actions that run odscc."""

load(":commands.bzl", "CC_TOOLCHAIN_TYPE")

ODSCC_ATTRS = {"_odscc": attr.label(default = "//cc/odscc", executable = True, cfg = "exec")}

def is_clang(ctx):
    """Returns whether the compiler is clang, and not g++."""
    toolchain = ctx.toolchains[CC_TOOLCHAIN_TYPE]
    return toolchain != None and toolchain.cc.compiler == "clang"

def _list(ctx, flag, files):
    args = ctx.actions.args()
    args.use_param_file("-" + flag + "=%s", use_always = True)
    args.set_param_file_format("multiline")
    return args.add_all(files)

def _run(ctx, task, command, offered, args, sources = [], candidates = [], more_inputs = [], **kwargs):
    toolchain = ctx.toolchains[CC_TOOLCHAIN_TYPE].cc
    declared = depset(sources, transitive = [command.headers])
    if is_clang(ctx):
        args.add("-clang")
    args.add_all(toolchain.built_in_include_directories, format_each = "-toolchain-dir=%s")
    args.add("--").add_all(command.argv)
    ctx.actions.run(
        executable = ctx.executable._odscc,
        arguments = [task, _list(ctx, "declared", declared), _list(ctx, "offered", offered), _list(ctx, "candidates", candidates), args],
        inputs = depset(more_inputs, transitive = [declared, offered, command.inputs, toolchain.all_files]),
        env = command.env,
        use_default_shell_env = True,
        toolchain = CC_TOOLCHAIN_TYPE,
        **kwargs
    )

def _declare(ctx, name):
    return ctx.actions.declare_file("_pch/%s/%s" % (ctx.label.name, name))

def plan(ctx, name, commands, offered, count):
    """Chooses the includes of a target's own precompiled headers.

    Args:
      ctx: a context with ODSCC_ATTRS.
      name: tells this plan from the target's others.
      commands: from commands_of, for its sources.
      offered: the files of the precompiled headers that it has already.
      count: how many more it may have.

    Returns:
      A file for each, which may be empty.
    """
    lists = [_declare(ctx, "%s%d.includes" % (name, i)) for i in range(count)]
    sources = [command.source for command in commands]
    args = ctx.actions.args().add_all(lists, before_each = "-out")
    _run(ctx, "plan", commands[0], offered, args, sources, sources, outputs = lists, mnemonic = "OdsChooseHeaders", progress_message = "Choosing headers to precompile for %{label}")
    return lists

def write_includes(ctx, name, headers):
    """Returns a list for precompile, of headers as they are named between quotes."""
    file = _declare(ctx, name + ".includes")
    ctx.actions.write(file, "".join(['"%s"\n' % header for header in headers]))
    return file

def precompile(ctx, name, command, offered, includes = None, op_headers = []):
    """Builds one precompiled header.

    Args:
      ctx: a context with ODSCC_ATTRS.
      name: tells this header from the target's others.
      command: from commands_of, for its flags.
      offered: the files of the precompiled headers that it may continue.
      includes: a file from plan or write_includes.
      op_headers: headers, of which it takes one that declares ops.

    Returns:
      The offered files, and its own.
    """
    files = [_declare(ctx, name + suffix) for suffix in (".h", ".json", ".ast" if is_clang(ctx) else ".h.gch")]
    unused = _declare(ctx, name + ".unused_inputs")
    args = ctx.actions.args().add("-out", files[0].path.removesuffix(".h")).add("-unused", unused)
    if includes:
        args.add("-includes", includes)
    _run(
        ctx,
        "precompile",
        command,
        offered,
        args,
        # The command's inputs have its source, which must be called unused.
        sources = [command.source],
        candidates = op_headers,
        more_inputs = [includes] if includes else [],
        outputs = files + [unused],
        unused_inputs_list = unused,
        mnemonic = "OdsPrecompile",
        progress_message = "Precompiling headers for %{label}",
    )
    return depset(files, transitive = [offered])

def compile(ctx, command, offered, plain_name):
    """Compiles a source, with the best of the offered headers that fits it.

    Args:
      ctx: a context with ODSCC_ATTRS.
      command: from commands_of.
      offered: the files of precompiled headers.
      plain_name: the name of the target that the command is from.

    Returns:
      The object.
    """
    name = command.object.path.rpartition("/_objs/%s/" % plain_name)[2]
    object, note, unused = [_declare(ctx, "objects/" + name + suffix) for suffix in ("", ".used", ".unused_inputs")]
    args = ctx.actions.args().add_all([object, note], before_each = "-out").add("-unused", unused)
    _run(
        ctx,
        "compile",
        command,
        offered,
        args,
        sources = [command.source],
        outputs = [object, note, unused],
        unused_inputs_list = unused,
        mnemonic = "OdsCompile",
        progress_message = "Compiling " + command.source.short_path.replace("%", "%%"),
    )
    return object
