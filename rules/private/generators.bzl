"""Finds the generator that an output's flags ask for."""

load(":odsgen_generators.bzl", "ODSGEN_GENERATORS")

def split_flags(name, flags):
    """Separates the flag that names a generator from the options.

    Args:
      name: the output, for errors.
      flags: the output's flags.

    Returns:
      The generator without its dashes, or None, and the other flags.
    """
    generator, options = None, []
    for flag in flags:
        word = flag.lstrip("-")
        if word == flag or not (word.startswith("gen-") or word in ODSGEN_GENERATORS):
            options.append(flag)
        elif generator:
            fail("the output %r names two generators, -%s and -%s" % (name, generator, word))
        else:
            generator = word
    return generator, options
