"""The repository through which op_library knows the workspace's LLVM, which rules_ods itself cannot name."""

load(":llvm_verdict.bzl", "VERDICT_PACKAGE", "write_verdict")

_NAME = "rules_ods_llvm"

def _llvm_repository_impl(ctx):
    def write(text):
        ctx.file(VERDICT_PACKAGE + "/BUILD.bazel", text + ', visibility = ["//visibility:public"])\n', executable = False)

    tblgen = ctx.attr.tblgen
    if not tblgen:
        write('load(%r, "llvm_toolchain")\nllvm_toolchain(name = "llvm"' % str(Label(":llvm_verdict.bzl")))
        return
    root = ctx.path(tblgen.same_package_label("BUILD.bazel")).dirname.dirname

    # The switch has decided already.
    if root.get_child(VERDICT_PACKAGE, "BUILD.bazel").exists:
        # buildifier: disable=canonical-repository
        write('alias(name = "llvm", actual = "@@%s//%s:llvm"' % (tblgen.repo_name, VERDICT_PACKAGE))
    else:
        write_verdict(ctx, root, str(tblgen))

_llvm_repository = repository_rule(implementation = _llvm_repository_impl, attrs = {"tblgen": attr.label()}, local = True)

# buildifier: disable=unnamed-macro
def set_up_llvm(tblgen):
    """Does in a WORKSPACE what the extension does."""
    _llvm_repository(name = _NAME, tblgen = tblgen)
    native.register_toolchains(str(Label(":llvm_toolchain")))

def _ods_impl(ctx):
    # The root module comes first.
    named = [tag.tblgen for module in ctx.modules for tag in module.tags.llvm]
    _llvm_repository(name = _NAME, tblgen = named[0] if named else None)
    return ctx.extension_metadata(reproducible = True)

ods = module_extension(
    implementation = _ods_impl,
    tag_classes = {"llvm": tag_class({"tblgen": attr.label(doc = "`//mlir:mlir-tblgen` in your LLVM's repository.", mandatory = True)})},
)
