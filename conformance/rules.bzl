"""The private rules of ods_conformance_test."""

load("@rules_cc//cc/common:cc_common.bzl", "cc_common")
load("@rules_cc//cc/common:cc_info.bzl", "CcInfo")
load("//rules/private:llvm_verdict.bzl", "LLVM_TOOLCHAIN_TYPE")  # buildifier: disable=bzl-visibility
load("//rules/private:mlir_profile.bzl", "PROFILE_ATTRS", "profile_flags", "profile_words")  # buildifier: disable=bzl-visibility
load("//rules/private:td_info.bzl", "TD_ATTRS", "collect_td_info")  # buildifier: disable=bzl-visibility
load("//rules/private:toolchain.bzl", "TOOLCHAIN_TYPE", "link_to_program")  # buildifier: disable=bzl-visibility
load(":outputs.bzl", "CLASS_HEADERS", "OP_OUTPUTS", "OUTPUTS")

def _if_core(file):
    return file.path if file.dirname.endswith("/mlir/IR") else None

def _generate(ctx, tool, flags):
    td_info = collect_td_info(ctx.label, ctx.files._td_files, [], ctx.attr.deps)
    sources = {file.basename: file for file in ctx.files._td_files}
    signs, op_flags = [ctx.actions.declare_file(ctx.label.name + "/" + name) for name in ("Signs.inc", "op_flags")]
    ctx.actions.run(
        executable = ctx.executable._compare,
        arguments = [ctx.actions.args().add_all(["signs", signs, op_flags]).add_all(td_info.files, map_each = _if_core)],
        inputs = td_info.files,
        outputs = [signs, op_flags],
        mnemonic = "OdsProbe",
        toolchain = TOOLCHAIN_TYPE,
    )
    outputs = {signs.basename: signs}
    for name, row in OUTPUTS.items():
        outputs[name] = ctx.actions.declare_file(ctx.label.name + "/" + name)
        args = ctx.actions.args()
        args.add_all(flags).add(sources[row[0]]).add_all(row[1:]).add("-o", outputs[name])
        args.add_all(td_info.include_dirs, before_each = "-I").add("-I", signs.dirname)
        if name in OP_OUTPUTS:
            args.add(op_flags, format = "@%s")
        ctx.actions.run(
            executable = tool,
            arguments = [args],
            inputs = depset([signs, op_flags], transitive = [td_info.files]),
            outputs = [outputs[name]],
            mnemonic = "OdsProbe",
            use_default_shell_env = True,
            toolchain = TOOLCHAIN_TYPE,
        )
    return outputs

def _probe_outputs_impl(ctx):
    members = ctx.actions.declare_file(ctx.label.name + "/Members.cpp.inc")
    if ctx.attr.tblgen:
        outputs = _generate(ctx, ctx.attr.tblgen[DefaultInfo].files_to_run, [])
        headers = [outputs[name] for name in CLASS_HEADERS]
        ctx.actions.run(
            executable = ctx.executable._compare,
            arguments = [ctx.actions.args().add("members").add(members).add_all(headers)],
            inputs = headers,
            outputs = [members],
            mnemonic = "OdsProbe",
            toolchain = TOOLCHAIN_TYPE,
        )
    else:
        outputs = _generate(ctx, ctx.toolchains[TOOLCHAIN_TYPE].odsgen, profile_flags(profile_words(ctx) + ["trial"]))
        ctx.actions.symlink(output = members, target_file = ctx.attr.reference[OutputGroupInfo].members.to_list()[0])
    return [
        DefaultInfo(files = depset(outputs.values())),
        OutputGroupInfo(members = [members]),
        CcInfo(compilation_context = cc_common.create_compilation_context(
            headers = depset(outputs.values() + [members]),
            quote_includes = depset([members.dirname, ctx.files._td_files[0].dirname]),
        )),
    ]

probe_outputs = rule(
    implementation = _probe_outputs_impl,
    doc = "The probe dialect's generated files: from `tblgen`, or else from odsgen, with the checks of `reference`.",
    attrs = {
        "reference": attr.label(),
        "tblgen": attr.label(allow_files = True, executable = True, cfg = "exec"),
        "_compare": attr.label(default = "//conformance/compare", executable = True, cfg = "exec"),
        "_td_files": attr.label(default = "//conformance/probe:td_files"),
    } | TD_ATTRS | PROFILE_ATTRS,
    toolchains = [TOOLCHAIN_TYPE],
)

def _compare_test_impl(ctx):
    llvm = ctx.toolchains[LLVM_TOOLCHAIN_TYPE]
    files = [ctx.file._cases, ctx.executable.reference, ctx.executable.ours] + ctx.files.generated
    runfiles = ctx.runfiles(files).merge_all([program[DefaultInfo].default_runfiles for program in (ctx.attr.reference, ctx.attr.ours)])
    return [
        DefaultInfo(executable = link_to_program(ctx, ctx.executable._compare), runfiles = runfiles),
        RunEnvironmentInfo({
            "ODS_FINGERPRINT": llvm.fingerprint if llvm else "",
            "ODS_PROFILE": ",".join(profile_words(ctx)),
            "ODS_FILES": "\n".join(["./" + file.short_path for file in files]),
        }),
    ]

compare_test = rule(
    implementation = _compare_test_impl,
    doc = "Runs the two probe programs.",
    attrs = {
        "generated": attr.label(),
        "ours": attr.label(executable = True, cfg = "target"),
        "reference": attr.label(executable = True, cfg = "target"),
        "_cases": attr.label(default = "//conformance/probe:cases.mlir", allow_single_file = True),
        "_compare": attr.label(default = "//conformance/compare", executable = True, cfg = "target"),
    } | PROFILE_ATTRS,
    test = True,
    toolchains = [config_common.toolchain_type(LLVM_TOOLCHAIN_TYPE, mandatory = False)],
)
