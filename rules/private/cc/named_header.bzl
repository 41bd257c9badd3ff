"""Precompiled headers that a project chooses itself."""

load("@rules_cc//cc/common:cc_info.bzl", "CcInfo")
load(":actions.bzl", "precompile", "write_includes")
load(":offers.bzl", "NamedHeaderInfo", "ODSCC_ARGS", "OffersInfo", "PLAIN_ATTRS", "PlainInfo")

def _named_header_impl(ctx):
    plain = ctx.attr.plain
    files = dict(plain[OffersInfo].files)
    includes = write_includes(ctx, "named", ctx.attr.headers)
    for flavor, commands in plain[PlainInfo].commands.items():
        files[flavor] = precompile(ctx, flavor, commands[0], files[flavor], includes)
    return [CcInfo(), NamedHeaderInfo(files = files)]

named_header = rule(
    implementation = _named_header_impl,
    attrs = PLAIN_ATTRS | {"headers": attr.string_list(mandatory = True, allow_empty = False)},
    provides = [CcInfo],
    **ODSCC_ARGS
)
