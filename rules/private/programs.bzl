"""The repositories and the targets that a release has in place of Go's."""

load("@bazel_tools//tools/build_defs/repo:http.bzl", "http_file")
load(":llvm_setup.bzl", "set_up_llvm")
load(":program_files.bzl", "PROGRAM_FILES")
load(":toolchain.bzl", "link_to_program")

_SOURCE = Label("//:source.tar.gz")

# buildifier: disable=canonical-repository
def _go_source_impl(ctx):
    ctx.extract(_SOURCE)

    # Under bzlmod, a release that depended on rules_go would bring it to everyone. Those who
    # build the extension have it already, so it is named as Bazel names any module.
    separator = Label("@rules_cc//cc").repo_name.removeprefix("rules_cc")[:1]
    if not separator:
        return
    go_deps = "@@gazelle{0}{0}go_deps{0}".format(separator)
    for name in ctx.read("build_files").splitlines():
        text = ctx.read(name, watch = "no")
        for old, new in {
            "@io_bazel_rules_go//": "@@rules_go%s//" % separator,
            "@bazel_gazelle//": "@@gazelle%s//" % separator,
            "@com_": go_deps + "com_",
            "@org_": go_deps + "org_",
        }.items():
            text = text.replace('"' + old, '"' + new)
        ctx.file(name, text)

_go_source = repository_rule(implementation = _go_source_impl)

# buildifier: disable=unnamed-macro
def ods_repositories(tblgen = None):
    """Declares a release's programs. Bazel downloads one only when a build needs it.

    Args:
      tblgen: `//mlir:mlir-tblgen` in your LLVM's repository.
    """
    if tblgen:
        set_up_llvm(tblgen)
    for name, (url, sha256) in PROGRAM_FILES.items():
        http_file(name = name, urls = [url], sha256 = sha256, executable = True, downloaded_file_path = url.rpartition("/")[2])
    if PROGRAM_FILES:
        _go_source(name = "rules_ods_go_source")

def _programs_impl(ctx):
    ods_repositories()
    return ctx.extension_metadata(reproducible = True)

programs = module_extension(implementation = _programs_impl)

def _prebuilt_program_impl(ctx):
    return [DefaultInfo(executable = link_to_program(ctx, ctx.file.src))]

prebuilt_program = rule(
    implementation = _prebuilt_program_impl,
    attrs = {"src": attr.label(allow_single_file = True)},
    executable = True,
)
