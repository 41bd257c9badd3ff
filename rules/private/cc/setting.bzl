"""The setting that turns precompiled headers off."""

load("//rules/private:flag.bzl", "FlagInfo")

SETTING_ATTRS = {"_precompiled_headers": attr.label(default = ":setting")}

def is_turned_on(ctx):
    """Returns the setting, in a rule or an aspect with SETTING_ATTRS."""
    return ctx.attr._precompiled_headers[FlagInfo].value
