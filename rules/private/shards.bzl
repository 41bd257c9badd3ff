"""The C++ files that each compile a share of the op definitions."""

load(":generators.bzl", "split_flags")

def _op_shards_impl(ctx):
    files = []
    for definitions in ctx.attr.definitions:
        for index in range(ctx.attr.count):
            file = ctx.actions.declare_file("%s.shard%d.cpp" % (definitions, index))
            lines = ['#include "%s"' % header for header in ctx.attr.hdrs]
            lines.append("#define GET_OP_DEFS_%d" % index)
            lines.append('#include "%s"' % definitions.rpartition("/")[2])
            ctx.actions.write(file, "\n".join(lines) + "\n")
            files.append(file)
    return [DefaultInfo(files = depset(files))]

_op_shards = rule(
    implementation = _op_shards_impl,
    attrs = {
        "count": attr.int(),
        "definitions": attr.string_list(),
        "hdrs": attr.string_list(),
    },
)

def shard_outputs(name, outs, count, hdrs, **kwargs):
    """Declares the target of the shards' sources.

    Args:
      name: that target's name.
      outs: op_library's outs.
      count: how many shards to make of each -gen-op-defs output.
      hdrs: what each shard includes first, or None for the default.
      **kwargs: attributes that every rule has.

    Returns:
      outs, with the flag that shards the ops.
    """
    if count < 2:
        fail("shard_count is %d, and must be at least 2" % count)
    declarations, definitions = [
        [out for out, flags in outs.items() if split_flags(out, flags)[0] == generator]
        for generator in ("gen-op-decls", "gen-op-defs")
    ]
    if not declarations or not definitions:
        fail("shard_count needs a -gen-op-decls and a -gen-op-defs output in the same op_library")
    if hdrs == None:
        hdrs = [(native.package_name() + "/" + out).lstrip("/").removesuffix(".inc") for out in declarations]
    _op_shards(name = name, count = count, definitions = definitions, hdrs = hdrs, **kwargs)
    return outs | {out: outs[out] + ["-op-shard-count=%d" % count] for out in declarations + definitions}
