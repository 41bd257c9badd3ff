"""A setting that is on or off."""

FlagInfo = provider(doc = "The value of a setting.", fields = ["value"])

bool_flag = rule(
    implementation = lambda ctx: [FlagInfo(value = ctx.build_setting_value)],
    build_setting = config.bool(flag = True),
)
