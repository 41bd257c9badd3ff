"""Macros that take the arguments of LLVM's gentbl macros, and run odsgen.

They are for calls that `-ods_migrate` cannot respell, such as those in your own macros. See docs/migrating.md.
"""

load("//rules/private:paths.bzl", "inside_repository")
load(":defs.bzl", "op_library", _td_library = "td_library")

def td_library(name, includes = [], **kwargs):
    """Declares our td_library, without the `includes` that lead out of the repository."""
    _td_library(name = name, includes = inside_repository(native.package_name(), includes), **kwargs)

def _outs(tbl_outs):
    if type(tbl_outs) == "dict":
        tbl_outs = [(flags, out) for out, flags in tbl_outs.items()]
    outs = {}
    for flags, out in tbl_outs:
        files = out if type(out) == "list" else [out]
        if len(files) != 1:
            fail("one call cannot write several files (%s); keep this target on LLVM's rule" % ", ".join(files))
        outs[files[0]] = [flag for flag in flags.split(" ") if flag] if type(flags) == "string" else flags
    return outs

def _declare(name, group, tblgen, td_file, tbl_outs, td_srcs, includes, deps, skip_opts, strip_include_prefix, common):
    outs = _outs(tbl_outs)
    op_library(
        name = name,
        src = td_file,
        outs = outs,
        tblgen = tblgen,
        td_srcs = td_srcs,
        includes = inside_repository(native.package_name(), includes),
        deps = deps,
        strip_include_prefix = strip_include_prefix,
        **common
    )
    native.filegroup(
        name = group,
        srcs = [out for out, flags in outs.items() if not any([flag in flags for flag in skip_opts])],
        **common
    )

# buildifier: disable=unused-variable
def gentbl_filegroup(name, tblgen, td_file, tbl_outs, td_srcs = [], includes = [], deps = [], test = False, skip_opts = [], **kwargs):
    """Declares a filegroup of generated files, which the op_library `<name>__ods` makes.

    Args:
      name: The filegroup's name.
      tblgen: The tool for the outputs whose generator odsgen lacks.
      td_file: op_library's `src`.
      tbl_outs: op_library's `outs`, or a list of (flags, output) pairs.
      td_srcs: As for op_library.
      includes: As for op_library.
      deps: As for op_library.
      test: Ignored: no test of the generator is declared.
      skip_opts: Flags whose outputs are left out of the filegroup.
      **kwargs: Attributes that every rule has.
    """
    _declare(name + "__ods", name, tblgen, td_file, tbl_outs, td_srcs, includes, deps, skip_opts, None, kwargs)

# buildifier: disable=unused-variable
def gentbl_cc_library(name, tblgen, td_file, tbl_outs, td_srcs = [], includes = [], deps = [], strip_include_prefix = None, test = False, copts = None, **kwargs):
    """Declares an op_library, and `<name>_filegroup` with its outputs other than `-gen-op-doc`'s.

    Args:
      name: The op_library's name.
      tblgen: The tool for the outputs whose generator odsgen lacks.
      td_file: op_library's `src`.
      tbl_outs: op_library's `outs`, or a list of (flags, output) pairs.
      td_srcs: As for op_library.
      includes: As for op_library.
      deps: As for op_library.
      strip_include_prefix: As for op_library.
      test: Ignored: no test of the generator is declared.
      copts: Ignored: nothing is compiled.
      **kwargs: Attributes that every rule has.
    """
    _declare(name, name + "_filegroup", tblgen, td_file, tbl_outs, td_srcs, includes, deps, ["-gen-op-doc"], strip_include_prefix, kwargs)
