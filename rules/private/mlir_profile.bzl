"""The setting that overrides what odsgen finds out about MLIR."""

_ProfileInfo = provider(doc = "The value of the setting.", fields = ["words"])

mlir_profile_flag = rule(
    implementation = lambda ctx: [_ProfileInfo(words = ctx.build_setting_value)],
    build_setting = config.string(flag = True),
)

PROFILE_ATTRS = {"_mlir_profile": attr.label(default = "//rules:mlir_profile")}

def profile_words(ctx):
    """Returns the words of the setting, in a rule with PROFILE_ATTRS."""
    return [word for word in ctx.attr._mlir_profile[_ProfileInfo].words.replace(" ", ",").split(",") if word]

def profile_flags(words):
    """Returns odsgen's flags for the words of a profile."""
    return ["--mlir-profile=" + ",".join(words)] if words else []
