"""The libraries of an installed MLIR, which offer precompiled headers as those of LLVM's overlay do."""

load("@rules_cc//cc:cc_library.bzl", "cc_library")
load("@rules_cc//cc/common:cc_info.bzl", "CcInfo")
load(":mlir_headers.bzl", "CORE_HEADERS", "OPS_TAG")

_library_with_offers = rule(
    implementation = lambda ctx: [ctx.attr.actual[CcInfo]],
    doc = "Another name for a library. Its deps are only there for the aspect that finds offers.",
    attrs = {"actual": attr.label(providers = [CcInfo]), "deps": attr.label_list()},
    provides = [CcInfo],
)

def _offer(name, headers, actual, deps, tags = []):
    # It is never built. It has a source so that it has a compile command.
    cc_library(
        name = name + ".offer",
        srcs = [Label(":empty.cpp")],
        tags = ["manual"] + tags,
        textual_hdrs = headers,
        visibility = ["//visibility:private"],
        deps = deps,
    )
    _library_with_offers(name = name, actual = actual, deps = [":%s.offer" % name])

def installed_libraries(name, deps, op_headers, **attrs):
    """Declares the one library of a package, and a variant of it for each dialect.

    Args:
      name: the library's name.
      deps: its dependencies.
      op_headers: the name of each variant, with the header that declares its ops.
      **attrs: the library's other attributes.
    """
    actual = ":%s.headers" % name
    cc_library(name = actual[1:], deps = deps, **attrs)
    _offer(name, native.glob(["include/" + names[0] for names in CORE_HEADERS], allow_empty = True), actual, [actual])
    for variant, header in op_headers.items():
        _offer(variant, [header], actual, [":" + name], [OPS_TAG])
