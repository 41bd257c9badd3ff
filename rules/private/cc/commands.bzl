"""Reads the commands with which rules_cc would compile a target.

To take them from its actions, and not to work them out again, keeps every toolchain's flags exact.
"""

load("@rules_cc//cc/common:cc_common.bzl", "cc_common")
load("@rules_cc//cc/common:cc_info.bzl", "CcInfo")
load(":setting.bzl", "is_turned_on")

CC_TOOLCHAIN_TYPE = Label("@bazel_tools//tools/cpp:toolchain_type")

# Each gives a compile action more to do than odscc does.
_EXCLUDING_FEATURES = ["compiler_param_file", "thin_lto", "use_header_modules"]
_CXX_EXTENSIONS = ["C", "c++", "cc", "cpp", "cxx"]

def features_of(ctx):
    """Returns the features of the C++ toolchain for a rule, or for the target of an aspect."""
    return cc_common.configure_features(
        ctx = ctx,
        cc_toolchain = ctx.toolchains[CC_TOOLCHAIN_TYPE].cc,
        requested_features = ctx.features,
        unsupported_features = ctx.disabled_features,
    )

def _can_take_over(ctx):
    toolchain = ctx.toolchains[CC_TOOLCHAIN_TYPE]
    if not toolchain or not is_turned_on(ctx) or ctx.configuration.coverage_enabled or toolchain.cc.compiler not in ("clang", "gcc"):
        return False
    features = features_of(ctx)
    return not any([cc_common.is_enabled(feature_configuration = features, feature_name = name) for name in _EXCLUDING_FEATURES])

def _headers_of(target, ctx):
    hidden = [dep[CcInfo].compilation_context.headers for dep in getattr(ctx.rule.attr, "implementation_deps", [])]
    return depset(transitive = [target[CcInfo].compilation_context.headers] + hidden)

def commands_of(target, ctx):
    """Finds the compile actions that odscc can stand in for.

    Args:
      target: a target of rules_cc's.
      ctx: the context of an aspect on it.

    Returns:
      For "pic" and "nopic", if the target compiles so, a list with a struct for each C++ source.
    """
    if not _can_take_over(ctx):
        return {}
    sources = {file.path: file for file in ctx.rule.files.srcs if file.extension in _CXX_EXTENSIONS}
    headers = _headers_of(target, ctx)

    # Bazel adds these when it runs a compile action. PWD hides the sandbox's path.
    env = cc_common.get_environment_variables(feature_configuration = features_of(ctx), action_name = "c++-compile", variables = cc_common.empty_variables())
    env = env | {"PWD": "/proc/self/cwd"}
    commands = {}
    for action in target.actions:
        if action.mnemonic != "CppCompile":
            continue
        outputs = {file.extension: file for file in action.outputs.to_list()}
        if sorted(outputs) != ["d", "o"]:
            continue
        argv = action.argv
        source = sources.get(argv[argv.index("-c") + 1]) if "-c" in argv[:-1] and "-MF" in argv else None
        if source:
            commands.setdefault("pic" if outputs["o"].basename.endswith(".pic.o") else "nopic", []).append(struct(
                argv = argv,
                env = action.env | env,
                source = source,
                object = outputs["o"],
                headers = headers,
                inputs = action.inputs,
            ))
    return commands
