"""The toolchain that supplies op_library's generator."""

load(":mlir_profile.bzl", "PROFILE_ATTRS", "profile_flags", "profile_words")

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

def link_to_program(ctx, program):
    """Returns the executable of a rule that stands for another program."""

    # The link keeps the program's name, whose extension matters on Windows.
    link = ctx.actions.declare_file(ctx.label.name + "_/" + program.basename)
    ctx.actions.symlink(output = link, target_file = program, is_executable = True)
    return link

def _resolved_odsgen_impl(ctx):
    link = link_to_program(ctx, ctx.toolchains[TOOLCHAIN_TYPE].odsgen.executable)
    flags = profile_flags(profile_words(ctx))
    if not flags:
        return [DefaultInfo(executable = link)]

    # The rule that runs this has no way to pass a setting on.
    script = ctx.actions.declare_file(ctx.label.name + "_/with_profile")
    ctx.actions.write(script, "#!/bin/sh\nexec \"$0.runfiles/odsgen\" '%s' \"$@\"\n" % flags[0].replace("'", "'\\''"), is_executable = True)
    return [DefaultInfo(executable = script, runfiles = ctx.runfiles(root_symlinks = {"odsgen": link}))]

resolved_odsgen = rule(
    implementation = _resolved_odsgen_impl,
    doc = "The toolchain's odsgen, for a rule that takes its tool as a label.",
    attrs = PROFILE_ATTRS,
    executable = True,
    toolchains = [TOOLCHAIN_TYPE],
)
