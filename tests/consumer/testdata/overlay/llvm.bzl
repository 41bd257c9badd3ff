"""Stands in for LLVM's repository rule of this name."""

def _impl(ctx):
    for entry in ctx.workspace_root.get_child("llvm").readdir():
        ctx.symlink(entry, entry.basename)

llvm_configure = repository_rule(_impl, local = True)
