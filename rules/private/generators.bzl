"""Finds the generator that an output's flags ask for."""

load(":odsgen_generators.bzl", "ODSGEN_GENERATORS")

# The options that only odsgen has, and whether mlir-tblgen's output lacks their effect.
_OWN_OPTIONS = {"no-line-directives": False, "skip-included-enums": True}

def _names_generator(flag):
    word = flag.lstrip("-")
    return word != flag and (word.startswith("gen-") or word in ODSGEN_GENERATORS)

def is_for_odsgen(flags):
    """Tells whether the flags name one generator, and odsgen has it."""
    generators = [flag.lstrip("-") for flag in flags if _names_generator(flag)]
    return len(generators) == 1 and generators[0] in ODSGEN_GENERATORS

def needs_odsgen(options):
    """Tells whether no option of mlir-tblgen gives the same output."""
    return any([_OWN_OPTIONS.get(option.lstrip("-")) for option in options])

def tblgen_options(options):
    """Leaves out the options that ask odsgen for what mlir-tblgen does anyway."""
    return [option for option in options if _OWN_OPTIONS.get(option.lstrip("-"), True)]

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
        if not _names_generator(flag):
            options.append(flag)
        elif generator:
            fail("the output %r names two generators, -%s and -%s" % (name, generator, word))
        else:
            generator = word
    return generator, options
