"""Tells one LLVM's mlir-tblgen from another's, in a repository rule."""

# A release branch's minor version is 1 or more, and main's is 0.
_TESTED_RELEASES = ["21", "22", "23"]

# LLVM's main of July 2026.
_TESTED_FINGERPRINTS = ["tblgen-d7d58c82"]

# Those of the overlay, of a checkout, and of an installation.
_VERSION_FILES = ["vars.bzl", "cmake/Modules/LLVMVersion.cmake", "llvm/include/llvm/Config/llvm-config.h"]

_SOURCE_DIRS = ["llvm/lib/TableGen", "mlir/include/mlir/TableGen", "mlir/lib/TableGen", "mlir/tools/mlir-tblgen"]

_OTHER_FILES = [
    # odsgen's code relies on the internals of these.
    "mlir/include/mlir/IR/OpDefinition.h",
    "mlir/include/mlir/IR/OperationSupport.h",
    # An installation has the program in place of its sources.
    "mlir/mlir-tblgen",
]

def _version(ctx, root):
    for file in [root.get_child(name) for name in _VERSION_FILES]:
        text = ctx.read(file) if file.exists else ""
        for separator in "\t\r\n()=\"".elems():
            text = text.replace(separator, " ")
        words = [word for word in text.split(" ") if word]
        numbers = {name: value for name, value in zip(words, words[1:]) if value.isdigit()}
        version = [numbers.get("LLVM_VERSION_" + part) for part in ("MAJOR", "MINOR", "PATCH")]
        if version[0]:
            return [number or "0" for number in version]
    return None

def _fingerprint(ctx, root):
    dirs = [root.get_child(name) for name in _SOURCE_DIRS]
    sources = [file for dir in dirs if dir.exists for file in dir.readdir() if file.basename.endswith((".cpp", ".h"))]
    files = sources + [root.get_child(name) for name in _OTHER_FILES]
    hashes = sorted([hash(ctx.read(file).replace("\r\n", "\n")) for file in files if file.exists])
    return "tblgen-%x" % (hash(str(hashes)) % (1 << 32))

def identify_llvm(ctx, root):
    """Reads what decides whether odsgen may stand in for an LLVM's mlir-tblgen.

    Args:
      ctx: a repository rule's context.
      root: the path of LLVM's repository.

    Returns:
      A dict for llvm_verdict.
    """
    version, fingerprint = _version(ctx, root), _fingerprint(ctx, root)
    is_tested_release = version != None and version[0] in _TESTED_RELEASES and version[1] != "0"
    return {
        "fingerprint": fingerprint,
        "is_tested": is_tested_release or fingerprint in _TESTED_FINGERPRINTS,
        "version": ".".join(version) if version else "of an unknown version",
    }
