"""The setting that turns precompiled headers off."""

_FlagInfo = provider(doc = "The value of the setting.", fields = ["value"])

bool_flag = rule(
    implementation = lambda ctx: [_FlagInfo(value = ctx.build_setting_value)],
    build_setting = config.bool(flag = True),
)

SETTING_ATTRS = {"_precompiled_headers": attr.label(default = ":setting")}

def is_turned_on(ctx):
    """Returns the setting, in a rule or an aspect with SETTING_ATTRS."""
    return ctx.attr._precompiled_headers[_FlagInfo].value
