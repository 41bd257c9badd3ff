"""Compiles the C++ sources of a target of rules_cc's in its place."""

load(":actions.bzl", "compile", "is_clang", "plan", "precompile")
load(":offers.bzl", "ODSCC_ARGS", "OffersInfo", "PLAIN_ATTRS", "PlainInfo")

def _own_header_limit(ctx, sources):
    # One for two sources, and one more for each doubling. Those of g++ are hundreds of megabytes each.
    doublings = len([size for size in (2, 4, 8, 16, 32, 64) if sources >= size])
    return doublings if is_clang(ctx) else (doublings + 1) // 3 + (1 if sources in (2, 3) else 0)

def replace_objects(ctx):
    """Declares the actions that compile the target in the attribute plain.

    Args:
      ctx: the context of a rule with PLAIN_ATTRS.

    Returns:
      For each object of that target that has a replacement, a struct with its source and the new object.
    """
    plain = ctx.attr.plain
    replacements = {}
    for flavor, commands in plain[PlainInfo].commands.items():
        offered = plain[OffersInfo].files[flavor]
        limit = _own_header_limit(ctx, len(commands))
        for i, includes in enumerate(plan(ctx, flavor, commands, offered, limit) if limit else []):
            offered = precompile(ctx, flavor + str(i), commands[0], offered, includes)
        for command in commands:
            replacements[command.object] = struct(source = command.source, object = compile(ctx, command, offered, plain.label.name))
    return replacements

def _program_srcs_impl(ctx):
    plain = ctx.attr.plain[PlainInfo]
    replacements = replace_objects(ctx)

    # Each source may have an object with PIC and one without, and the link takes one.
    linked = [replacements[file] for file in plain.linked.to_list() if file in replacements] if replacements else []
    objects = {replacement.source: replacement.object for replacement in linked}
    return [DefaultInfo(files = depset([objects.get(file, file) for file in plain.srcs]))]

program_srcs = rule(
    implementation = _program_srcs_impl,
    doc = "The srcs of a cc_binary, with an object in place of each C++ source.",
    attrs = PLAIN_ATTRS,
    **ODSCC_ARGS
)
