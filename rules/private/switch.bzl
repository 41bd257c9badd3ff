"""Chooses the program for each of LLVM's gentbl_rule targets, in a repository from llvm_with_odsgen."""

load(":generators.bzl", "is_for_odsgen")

# buildifier: disable=unnamed-macro
def switch_to_odsgen(attrs, mlir_tblgen):
    """Replaces mlir-tblgen, if odsgen can do its work.

    Args:
      attrs: the attributes of a gentbl_rule.
      mlir_tblgen: the label of LLVM's program.

    Returns:
      The attributes to use.
    """
    tblgen, opts = attrs.get("tblgen"), attrs.get("opts")

    # A macro cannot see into a select.
    if type(tblgen) not in ("string", "Label") or type(opts) not in ("list", "tuple"):
        return attrs
    if native.package_relative_label(tblgen) != mlir_tblgen or attrs.get("additional_outputs") or not is_for_odsgen(opts):
        return attrs
    return attrs | {"tblgen": select({
        Label(":uses_odsgen"): Label(":odsgen"),
        "//conditions:default": Label("//rules:tblgen"),
    })}
