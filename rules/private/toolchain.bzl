"""The toolchain that supplies op_library's generator."""

TOOLCHAIN_TYPE = Label("//rules:toolchain_type")

def _ods_toolchain_impl(ctx):
    return [platform_common.ToolchainInfo(odsgen = ctx.attr.odsgen[DefaultInfo].files_to_run)]

ods_toolchain = rule(
    implementation = _ods_toolchain_impl,
    doc = "An odsgen, for a `toolchain` of type `@rules_ods//rules:toolchain_type`.",
    attrs = {
        "odsgen": attr.label(
            doc = "The program, built or prebuilt.",
            mandatory = True,
            allow_files = True,
            executable = True,
            cfg = "exec",
        ),
    },
)

def _resolved_odsgen_impl(ctx):
    program = ctx.toolchains[TOOLCHAIN_TYPE].odsgen.executable
    link = ctx.actions.declare_file(ctx.label.name + "_/" + program.basename)
    ctx.actions.symlink(output = link, target_file = program, is_executable = True)
    return [DefaultInfo(executable = link)]

resolved_odsgen = rule(
    implementation = _resolved_odsgen_impl,
    doc = "The toolchain's odsgen, for a rule that takes its tool as a label.",
    executable = True,
    toolchains = [TOOLCHAIN_TYPE],
)
