"""An installed MLIR, under the labels of LLVM's own Bazel overlay."""

_TD_LABELS = Label("//gazelle:llvm_td_labels.tsv")

# The libraries are named after the installed archives. These are the overlay's others,
# and the main ones, for an installation that has only shared libraries.
_MORE_LIBRARIES = {
    "llvm": ["IPO", "Scalar", "Support", "config"],
    "mlir": [
        "AllExtensions",
        "AllPassesAndDialects",
        "AllToLLVMIRTranslations",
        "AllocationOpInterface",
        "BufferizationInterfaces",
        "CAPIIRHeaders",
        "CAPIIRObjects",
        "CallOpInterfaces",
        "CommonFolders",
        "ConversionPasses",
        "ConvertToEmitCInterface",
        "ConvertToLLVM",
        "FromLLVMIRTranslation",
        "FuncExtensions",
        "GPUCommonTransforms",
        "IR",
        "InliningUtils",
        "LinalgInterfaces",
        "MlirLspServerLib",
        "MlirOptLib",
        "Parser",
        "Pass",
        "QuantOps",
        "SMTDialect",
        "ShapeTransforms",
        "Support",
        "TargetSMTLIB",
        "TensorExtensions",
        "ToLLVMIRTranslation",
        "TransformUtils",
        "Transforms",
        "config",
    ],
}

# Where the library NAMEDialect may declare its ops, likeliest first.
_OP_HEADERS = ["{0}/IR/{0}Ops.h", "{0}/IR/{0}.h", "{0}/IR/{0}Dialect.h", "{0}/{0}Dialect.h", "LLVMIR/{0}Dialect.h"]

# The loads are canonical labels, because the user's module may know rules_ods by another name.
_BUILD = """\
load({installed}, "installed_libraries")
load({defs}, "td_library")

package(default_visibility = ["//visibility:public"])

exports_files({tools} + glob(["include/**/*.td"]))

td_library(
    name = "installed_td_files",
    srcs = glob(["include/**/*.td"]),
    includes = ["include"],
)

installed_libraries(
    name = "installed_library",
    textual_hdrs = glob(["include/**"], exclude = ["include/**/*.td"]),
    includes = ["include"],
    linkopts = {linkopts},
    op_headers = {op_headers},
    deps = {deps},
)

[alias(name = name, actual = ":installed_td_files") for name in {td_libraries}]

[alias(name = name, actual = ":installed_library") for name in {libraries}]
"""

def _first(values):
    return ([value for value in values if value] + [None])[0]

def _find_prefix(ctx):
    if ctx.attr.prefix:
        return ctx.path(ctx.attr.prefix) if ctx.attr.prefix.startswith("/") else ctx.workspace_root.get_child(ctx.attr.prefix)
    llvm_config = ctx.getenv("LLVM_CONFIG") or _first([ctx.which("llvm-config" + suffix) for suffix in ("-22", "", "-23", "-21")])
    if not llvm_config:
        fail("found no llvm-config on the PATH: install MLIR, or set prefix or LLVM_CONFIG")
    result = ctx.execute([llvm_config, "--prefix"])
    if result.return_code:
        fail("%s --prefix failed: %s" % (llvm_config, result.stderr))
    return ctx.path(result.stdout.strip())

def _names_in(directory):
    return [entry.basename for entry in directory.readdir()] if directory.exists else []

def _td_libraries(ctx, package):
    prefix = "@llvm-project//%s:" % package
    labels = "\t".join([line for line in ctx.read(_TD_LABELS).splitlines() if not line.startswith("@")]).split("\t")
    return [label.removeprefix(prefix) for label in labels if label.startswith(prefix) and "/" not in label.removeprefix(prefix)]

def _unique(names):
    return sorted({name: None for name in names})

def _link_flag(lib, name):
    # conda's MLIR 21 has the library only under its versioned name.
    names = _names_in(lib)
    versioned = _first([file for file in sorted(names) if file.startswith("lib%s.so." % name)])
    return "-l:" + versioned if versioned and "lib%s.so" % name not in names else "-l" + name

def _op_headers(prefix, package, library):
    dialect = library.removesuffix("Dialect")
    if dialect == library:
        return []
    headers = [("include/{1}/Dialect/" + pattern).format(dialect, package) for pattern in _OP_HEADERS]
    return [header for header in headers if prefix.get_child(header).exists]

def _write_package(ctx, prefix, package, tools, deps):
    for directory in (package, package + "-c"):
        ctx.symlink(prefix.get_child("include", directory), "%s/include/%s" % (package, directory))
    for name, tool in tools.items():
        ctx.symlink(tool, "%s/%s" % (package, name))
    lib = prefix.get_child("lib")
    stem = "lib" + package.upper()
    archives = [name[len(stem):-len(".a")] for name in _names_in(lib) if name.startswith(stem) and name.endswith(".a")]
    libraries = [name for name in _unique(archives + _MORE_LIBRARIES[package]) if name not in tools]
    op_headers = {name: header for name in libraries for header in _op_headers(prefix, package, name)[:1]}
    ctx.file(package + "/BUILD.bazel", _BUILD.format(
        installed = repr(str(Label("//rules/private/cc:installed.bzl"))),
        defs = repr(str(Label("//rules:defs.bzl"))),
        tools = sorted(tools),
        linkopts = ["-L%s" % lib, "-Wl,-rpath,%s" % lib, _link_flag(lib, package.upper())],
        deps = deps,
        td_libraries = _unique(_td_libraries(ctx, package)),
        libraries = [name for name in libraries if name not in op_headers],
        op_headers = op_headers,
    ))

def _installed_mlir_impl(ctx):
    prefix = _find_prefix(ctx)
    for header in ("include/mlir/IR/OpBase.td", "include/llvm/ADT/StringRef.h"):
        if not prefix.get_child(header).exists:
            fail("%s has no %s: install MLIR's and LLVM's development files, or set prefix" % (prefix, header))

    # conda keeps FileCheck and the other programs for tests in libexec.
    tools = {name: prefix.get_child(directory, name) for directory in ("libexec/llvm", "bin") for name in _names_in(prefix.get_child(directory))}
    ctx.file("BUILD.bazel")
    _write_package(ctx, prefix, "llvm", {name: tool for name, tool in tools.items() if not name.startswith("mlir-")}, [])
    _write_package(ctx, prefix, "mlir", {name: tool for name, tool in tools.items() if name.startswith("mlir-")}, ["//llvm:installed_library"])

installed_mlir = repository_rule(
    implementation = _installed_mlir_impl,
    doc = "An installed MLIR, under the labels of LLVM's own Bazel overlay.",
    attrs = {
        "prefix": attr.string(
            doc = "The directory that holds `include`, `lib` and `bin`. " +
                  "By default, what `$LLVM_CONFIG` reports, or else `llvm-config` with the suffix `-22`, none, `-23` or `-21`.",
        ),
    },
    configure = True,
    local = True,
)
