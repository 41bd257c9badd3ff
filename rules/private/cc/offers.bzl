"""An aspect that precompiles the headers that a library's dependents will share.

It runs on the libraries of rules_cc too, so MLIR's own offer theirs with no change to them.
"""

load("@rules_cc//cc/common:cc_info.bzl", "CcInfo")
load(":actions.bzl", "ODSCC_ATTRS", "is_clang", "precompile", "write_includes")
load(":commands.bzl", "CC_TOOLCHAIN_TYPE", "commands_of")
load(":mlir_headers.bzl", "CORE_HEADERS", "CORE_HEADERS_FOR_GCC", "OPS_TAG")
load(":setting.bzl", "SETTING_ATTRS")

# Marks a target of rules_cc's that one of ours stands in for.
PLAIN_TAG = "rules_ods_plain"

FLAVORS = ["pic", "nopic"]

OffersInfo = provider(doc = "Precompiled headers for dependents.", fields = {"files": "A depset for each of FLAVORS."})

# A target and its aspect may not give the same provider.
NamedHeaderInfo = provider(doc = "A precompiled_header's own OffersInfo.", fields = ["files"])

PlainInfo = provider(
    doc = "What a target of ours needs to know of the one that it stands in for.",
    fields = {
        "commands": "From commands_of.",
        "deps": "The CcInfo of each dependency.",
        "linked": "For a program, a depset of the linker's inputs.",
        "srcs": "The files in srcs.",
    },
)

_DEPS = ["deps", "implementation_deps"]

def _targets_in(ctx, names):
    values = [getattr(ctx.rule.attr, name, None) for name in names]
    return [target for value in values for target in (value if type(value) == "list" else [value]) if type(target) == "Target"]

def _public_headers(target):
    context = target[CcInfo].compilation_context
    return context.direct_public_headers + context.direct_textual_headers

def _what_to_offer(target, ctx, deps):
    """Returns sets of core headers, and whether to look among the target's headers for ops."""
    headers = _public_headers(target)
    is_generated = any([file.extension == "inc" and not file.is_source for dep in deps for file in _public_headers(dep)])
    if target.label.package.rpartition("/")[2] not in ("llvm", "mlir"):
        return [], is_generated and headers
    own = {file.path.rpartition("/include/")[2]: None for file in headers}
    core = [names for names in (CORE_HEADERS if is_clang(ctx) else CORE_HEADERS_FOR_GCC) if names[0] in own]
    return core, is_clang(ctx) and headers and (is_generated or OPS_TAG in ctx.rule.attr.tags)

def _offers_impl(target, ctx):
    inherited = [dep[OffersInfo] for dep in _targets_in(ctx, _DEPS + ["plain"]) if OffersInfo in dep]
    if NamedHeaderInfo in target:
        inherited.append(target[NamedHeaderInfo])
    files = {flavor: depset(transitive = [info.files[flavor] for info in inherited]) for flavor in FLAVORS}
    if CcInfo not in target or ctx.rule.kind not in ("cc_binary", "cc_library") or hasattr(ctx.rule.attr, "plain"):
        return [OffersInfo(files = files)]

    deps = [dep for dep in _targets_in(ctx, _DEPS) if CcInfo in dep]
    is_plain = PLAIN_TAG in ctx.rule.attr.tags
    core, may_declare_ops = _what_to_offer(target, ctx, deps)
    commands = commands_of(target, ctx) if is_plain or core or may_declare_ops else {}
    for flavor, of_sources in commands.items():
        for i, headers in enumerate(core):
            name = "%s_core%d" % (flavor, i)
            files[flavor] = precompile(ctx, name, of_sources[0], files[flavor], write_includes(ctx, name, headers))
        if may_declare_ops:
            files[flavor] = precompile(ctx, flavor + "_ops", of_sources[0], files[flavor], op_headers = _public_headers(target))
    if not is_plain:
        return [OffersInfo(files = files)]
    return [OffersInfo(files = files), PlainInfo(
        commands = commands,
        deps = [dep[CcInfo] for dep in deps],
        linked = depset(transitive = [action.inputs for action in target.actions if action.mnemonic == "CppLink"]),
        srcs = ctx.rule.files.srcs,
    )]

# What a rule or an aspect needs in order to run odscc.
ODSCC_ARGS = {"fragments": ["cpp"], "toolchains": [config_common.toolchain_type(CC_TOOLCHAIN_TYPE, mandatory = False)]}

offers = aspect(
    implementation = _offers_impl,
    attr_aspects = _DEPS + ["plain"],
    attrs = ODSCC_ATTRS | SETTING_ATTRS,
    **ODSCC_ARGS
)

# What a rule needs in order to stand in for a target of rules_cc's.
PLAIN_ATTRS = {"plain": attr.label(aspects = [offers], mandatory = True)} | ODSCC_ATTRS
