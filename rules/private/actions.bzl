"""The actions that run a generator."""

load(":generators.bzl", "tblgen_options")
load(":toolchain.bzl", "TOOLCHAIN_TYPE")

def _common_args(ctx, td_info, output):
    # Bazel maps a path only while map_each reads it from a file.
    def source_and_generated(directory):
        return [directory, output.root.path + "/" + directory]

    args = ctx.actions.args()
    args.add(ctx.file.src)
    args.add_all(td_info.include_dirs, map_each = source_and_generated, before_each = "-I", allow_closure = True)
    args.add_all(ctx.attr.defines, before_each = "-D")
    return args

def _add_output(args, output, options):
    if output.generator:
        args.add("-" + output.generator)
    args.add_all(options)
    args.add("-o", output.file)

def _flag_if_mapped(file):
    # Path mapping gives the action a name for its outputs by which no compiler or debugger finds them.
    return "-no-line-directives" if file.path.startswith("bazel-out/cfg/") else None

def run_odsgen(ctx, td_info, outputs, flags):
    """Makes all the outputs in one action.

    Args:
      ctx: the op_library's context.
      td_info: the files and directories that it may read.
      outputs: structs with a file, a generator and options.
      flags: for all the outputs.
    """
    unused = ctx.actions.declare_file(ctx.label.name + ".unused_inputs")
    declared = ctx.actions.args()
    declared.use_param_file("--declared-inputs=%s", use_always = True)
    declared.set_param_file_format("multiline")
    declared.add_all(td_info.files)
    args = _common_args(ctx, td_info, unused)
    args.add("--unused-inputs", unused)
    args.add_all([unused], map_each = _flag_if_mapped)
    args.add_all(flags)
    for output in outputs:
        _add_output(args, output, output.options)
    ctx.actions.run(
        executable = ctx.toolchains[TOOLCHAIN_TYPE].odsgen,
        arguments = [declared, args],
        inputs = td_info.files,
        outputs = [output.file for output in outputs] + [unused],
        unused_inputs_list = unused,
        mnemonic = "OdsGen",
        progress_message = "Generating code from %{label}",
        execution_requirements = {"supports-path-mapping": "1"},
        toolchain = TOOLCHAIN_TYPE,
    )

def run_tblgen(ctx, tblgen, td_info, output):
    """Makes one output with a program that has mlir-tblgen's command line.

    Args:
      ctx: the op_library's context.
      tblgen: the program's target.
      td_info: the files and directories that it may read.
      output: a struct with a file, a generator and options.
    """
    args = _common_args(ctx, td_info, output.file)
    _add_output(args, output, tblgen_options(output.options))
    ctx.actions.run(
        executable = tblgen[DefaultInfo].files_to_run,
        arguments = [args],
        inputs = td_info.files,
        outputs = [output.file],
        mnemonic = "TblGen",
        # As under gentbl: the program may need --action_env to find its libraries.
        use_default_shell_env = True,
        progress_message = "Generating %{output}",
        execution_requirements = {"supports-path-mapping": "1"},
        toolchain = TOOLCHAIN_TYPE,
    )
