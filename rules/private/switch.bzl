"""Chooses the program for each of LLVM's gentbl targets, in a repository from llvm_with_odsgen."""

load(":generators.bzl", "is_for_odsgen", "splits_classes")

def _runs(tblgen, mlir_tblgen):
    # A macro cannot see into a select.
    return type(tblgen) in ("string", "Label") and native.package_relative_label(tblgen) == mlir_tblgen

def _is_list(value):
    return type(value) in ("list", "tuple")

# buildifier: disable=unnamed-macro
def switch_rule(attrs, llvm):
    """Replaces mlir-tblgen, if odsgen can do its work.

    Args:
      attrs: the attributes of a gentbl_rule.
      llvm: a struct with the labels mlir_tblgen, and llvm_verdict's uses_odsgen and tblgen.

    Returns:
      The attributes to use.
    """
    opts = attrs.get("opts")
    if not _runs(attrs.get("tblgen"), llvm.mlir_tblgen) or not _is_list(opts) or attrs.get("additional_outputs") or not is_for_odsgen(opts):
        return attrs
    return attrs | {"tblgen": select({llvm.uses_odsgen: Label(":odsgen"), "//conditions:default": llvm.tblgen})}

# buildifier: disable=unnamed-macro
def switch_group(attrs, llvm):
    """Keeps a whole gentbl_filegroup from odsgen, if its classes would otherwise come from two programs.

    Args:
      attrs: that macro's arguments.
      llvm: as for switch_rule.

    Returns:
      The arguments to use.
    """
    outs = attrs.get("tbl_outs", [])
    all_opts = outs.values() if type(outs) == "dict" else [out[0] for out in outs]
    if _runs(attrs.get("tblgen"), llvm.mlir_tblgen) and any([_is_list(opts) and splits_classes(opts) for opts in all_opts]):
        return attrs | {"tblgen": llvm.tblgen}
    return attrs
