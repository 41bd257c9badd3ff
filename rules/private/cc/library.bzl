"""A library of rules_cc's, with other objects."""

load("@rules_cc//cc/common:cc_common.bzl", "cc_common")
load("@rules_cc//cc/common:cc_info.bzl", "CcInfo")
load(":commands.bzl", "CC_TOOLCHAIN_TYPE", "features_of")
load(":objects.bzl", "replace_objects")
load(":offers.bzl", "ODSCC_ARGS", "PLAIN_ATTRS", "PlainInfo")

# The rule reads none of these. Queries and aspects, such as clang-tidy's, look for them on a cc_library.
SHOWN_ATTRS = {name: attr.label_list(allow_files = True) for name in ("data", "deps", "hdrs", "implementation_deps", "srcs", "textual_hdrs")} | {
    name: attr.string_list()
    for name in ("conlyopts", "copts", "cxxopts", "defines", "includes", "linkopts", "local_defines")
} | {name: attr.string() for name in ("include_prefix", "strip_include_prefix")}

def _relink(ctx, library, linker_input, replacements):
    def replaced(objects):
        return depset([replacements[file].object if file in replacements else file for file in objects])

    _, outputs = cc_common.create_linking_context_from_compilation_outputs(
        actions = ctx.actions,
        name = ctx.label.name,
        cc_toolchain = ctx.toolchains[CC_TOOLCHAIN_TYPE].cc,
        feature_configuration = features_of(ctx),
        compilation_outputs = cc_common.create_compilation_outputs(objects = replaced(library.objects), pic_objects = replaced(library.pic_objects)),
        alwayslink = library.alwayslink,
        disallow_dynamic_library = not library.dynamic_library,
        user_link_flags = linker_input.user_link_flags,
        additional_inputs = linker_input.additional_inputs,
    )
    return outputs.library_to_link

def _cc_library_impl(ctx):
    plain = ctx.attr.plain
    default = plain[DefaultInfo]
    coverage = coverage_common.instrumented_files_info(ctx, dependency_attributes = ["plain"])
    replacements = replace_objects(ctx)
    if not replacements:
        return [DefaultInfo(files = default.files, default_runfiles = default.default_runfiles, data_runfiles = default.data_runfiles), plain[CcInfo], plain[OutputGroupInfo], coverage]

    linker_inputs, built = [], None
    for own in plain[CcInfo].linking_context.linker_inputs.to_list():
        if own.owner != plain.label:
            continue
        libraries = []
        for library in own.libraries:
            if any([file in replacements for file in library.objects + library.pic_objects]):
                built = _relink(ctx, library, own, replacements)
                library = built
            libraries.append(library)
        linker_inputs.append(cc_common.create_linker_input(
            owner = ctx.label,
            libraries = depset(libraries),
            user_link_flags = own.user_link_flags,
            additional_inputs = depset(own.additional_inputs),
        ))
    below = [dep.linking_context.linker_inputs for dep in plain[PlainInfo].deps]
    archives = [file for file in (built.static_library, built.pic_static_library) if file]
    objects = built.pic_objects or built.objects
    shared = [built.resolved_symlink_dynamic_library or built.dynamic_library] if built.dynamic_library else []
    return [
        DefaultInfo(
            files = depset(archives + shared),
            default_runfiles = default.default_runfiles,
            data_runfiles = default.default_runfiles.merge(ctx.runfiles([built.dynamic_library] if shared else [])),
        ),
        CcInfo(
            compilation_context = plain[CcInfo].compilation_context,
            linking_context = cc_common.create_linking_context(linker_inputs = depset(linker_inputs, transitive = below, order = "topological")),
        ),
        OutputGroupInfo(
            archive = archives[:1],
            dynamic_library = shared,
            compilation_outputs = objects,
            # To build a library is to compile its dependencies too.
            _hidden_top_level_INTERNAL_ = depset(objects, transitive = [getattr(dep[OutputGroupInfo], "_hidden_top_level_INTERNAL_", depset()) for dep in ctx.attr.deps if OutputGroupInfo in dep]),
            compilation_prerequisites_INTERNAL_ = plain[OutputGroupInfo].compilation_prerequisites_INTERNAL_,
        ),
        coverage,
    ]

# The name makes its kind cc_library in queries.
cc_library = rule(
    implementation = _cc_library_impl,
    attrs = PLAIN_ATTRS | SHOWN_ATTRS,
    provides = [CcInfo],
    **ODSCC_ARGS
)
