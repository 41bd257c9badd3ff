"""op_library: everything that is generated from one .td file."""

load("@rules_cc//cc/common:cc_common.bzl", "cc_common")
load("@rules_cc//cc/common:cc_info.bzl", "CcInfo")
load(":actions.bzl", "run_odsgen", "run_tblgen")
load(":generators.bzl", "has_other_option", "needs_odsgen", "split_flags", "splits_classes")
load(":llvm_interop.bzl", "LLVM_PROVIDER_TYPE", "llvm_providers")
load(":llvm_verdict.bzl", "LLVM_TOOLCHAIN_TYPE")
load(":mlir_profile.bzl", "PROFILE_ATTRS", "profile_flags", "profile_words")
load(":odsgen_generators.bzl", "ODSGEN_GENERATORS")
load(":paths.bzl", "directory_of", "resolve_dir")
load(":shards.bzl", "shard_outputs")
load(":td_info.bzl", "TD_ATTRS", "TdInfo", "collect_td_info")
load(":toolchain.bzl", "TOOLCHAIN_TYPE")

_CC_TOOLCHAIN_TYPE = "@bazel_tools//tools/cpp:toolchain_type"
_NO_TBLGEN = Label("//rules/private:no_tblgen")

def _generate(ctx, td_info):
    llvm = ctx.toolchains[LLVM_TOOLCHAIN_TYPE] or struct(tblgen = None, uses_odsgen = True)
    has_setting = ctx.attr._tblgen_setting.label != _NO_TBLGEN
    reference = ctx.attr._tblgen_setting if has_setting else llvm.tblgen
    uses_odsgen = llvm.uses_odsgen and not has_setting
    for_options = ctx.attr.tblgen or reference
    is_split = any([splits_classes(flags) for flags in ctx.attr.flags.values()])
    for_odsgen = []
    for file, (name, flags) in zip(ctx.outputs.outs, ctx.attr.flags.items()):
        generator, options = split_flags(name, flags)
        output = struct(file = file, generator = generator, options = options)
        if ctx.attr.tblgen and generator not in ODSGEN_GENERATORS:
            run_tblgen(ctx, ctx.attr.tblgen, td_info, output)
        elif not generator:
            fail("the output %r names no generator, such as -gen-op-decls" % name)
        elif needs_odsgen(options):
            for_odsgen.append(output)
        elif for_options and (is_split or has_other_option(options)):
            run_tblgen(ctx, for_options, td_info, output)
        elif not uses_odsgen:
            run_tblgen(ctx, reference, td_info, output)
        else:
            for_odsgen.append(output)
    if for_odsgen:
        # A fingerprint vouches for nothing unless it was compared.
        words = [word for word in profile_words(ctx) if llvm.tblgen or not word.startswith("tblgen-")]

        # Beside mlir-tblgen, odsgen must not stop the build for an MLIR that it does not know.
        run_odsgen(ctx, td_info, for_odsgen, profile_flags(words if uses_odsgen else words + ["trial"]))

def _cc_info(ctx):
    toolchain = ctx.toolchains[_CC_TOOLCHAIN_TYPE]
    if not toolchain:
        return CcInfo()
    include_dirs = []
    if ctx.attr.strip_include_prefix:
        include_dirs.append(ctx.bin_dir.path + "/" + resolve_dir(ctx.label, ctx.attr.strip_include_prefix))

    # This compiles nothing. It writes the module map that layering_check needs.
    context, _ = cc_common.compile(
        name = ctx.label.name,
        actions = ctx.actions,
        cc_toolchain = toolchain.cc,
        feature_configuration = cc_common.configure_features(
            ctx = ctx,
            cc_toolchain = toolchain.cc,
            requested_features = ctx.features,
            unsupported_features = ctx.disabled_features + ["parse_headers", "header_modules"],
        ),
        textual_hdrs = [file for file in ctx.outputs.outs if file.extension not in ("json", "md", "py")],
        includes = include_dirs,
    )
    return CcInfo(compilation_context = context)

def _op_library_impl(ctx):
    src = ctx.file.src
    include_dirs = [resolve_dir(ctx.label, d) for d in ctx.attr.includes] + [directory_of(src)]

    # Some of MLIR's files include a sibling by its bare name, and `includes` cannot name another repository.
    foreign_dirs = [directory_of(file) for file in ctx.files.td_srcs if file.owner.workspace_root != ctx.label.workspace_root]
    td_info = collect_td_info(ctx.label, [src] + ctx.files.td_srcs, include_dirs, ctx.attr.deps, foreign_dirs)
    _generate(ctx, td_info)
    return [
        DefaultInfo(files = depset(ctx.outputs.outs)),
        OutputGroupInfo(td_files = td_info.files),
        td_info,
        _cc_info(ctx),
    ] + llvm_providers(ctx, td_info)

_op_library = rule(
    implementation = _op_library_impl,
    attrs = {
        "defines": attr.string_list(doc = "Macros for TableGen's preprocessor, as `-D` sets them."),
        "flags": attr.string_list_dict(),
        "outs": attr.output_list(),
        "src": attr.label(doc = "The `.td` file, written or generated.", mandatory = True, allow_single_file = True),
        "strip_include_prefix": attr.string(
            doc = "A directory from which C++ may also include the outputs. " +
                  "Relative to the package, or to the repository with a leading `/`.",
        ),
        "tblgen": attr.label(
            doc = "A program with mlir-tblgen's command line, for the outputs whose generator or option odsgen lacks.",
            allow_files = True,
            executable = True,
            cfg = "exec",
        ),
        "td_srcs": attr.label_list(doc = "Files that `src` includes and no dependency provides.", allow_files = True),
        "_tblgen_setting": attr.label(default = "//rules:tblgen", allow_files = True, cfg = "exec"),
    } | TD_ATTRS | PROFILE_ATTRS,
    fragments = ["cpp"],
    provides = [TdInfo, CcInfo],
    toolchains = [TOOLCHAIN_TYPE] + [
        config_common.toolchain_type(optional, mandatory = False)
        for optional in (_CC_TOOLCHAIN_TYPE, LLVM_PROVIDER_TYPE, LLVM_TOOLCHAIN_TYPE)
    ],
)

# A macro, because a dict attribute cannot declare outputs.
def op_library(name, outs = {}, shard_count = None, shard_hdrs = None, **kwargs):
    """Generates files from one `.td` file, in one action.

    Args:
      name: The target's name.
      outs: Each output, with the mlir-tblgen flags that make it.
      shard_count: Splits the op definitions into this many C++ files, which are the target `<name>_shards`.
      shard_hdrs: The headers that each shard includes. By default the `-gen-op-decls` output's path less `.inc`.
      **kwargs: The other attributes.
    """
    if type(outs) != "dict":
        fail('outs must be a dict, such as {"ToyOps.h.inc": ["-gen-op-decls"]}')
    if shard_count != None:
        common = {key: kwargs[key] for key in ("compatible_with", "tags", "target_compatible_with", "testonly", "visibility") if key in kwargs}
        outs = shard_outputs(name + "_shards", outs, shard_count, shard_hdrs, **common)
    _op_library(name = name, outs = outs.keys(), flags = outs, **kwargs)
