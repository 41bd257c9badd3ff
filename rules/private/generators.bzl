"""Finds the generator that an output's flags ask for."""

load(":odsgen_generators.bzl", "ODSGEN_GENERATORS", "ODSGEN_OPTIONS")

# The options that only odsgen has, and whether mlir-tblgen's output lacks their effect.
_OWN_OPTIONS = {"no-line-directives": False, "skip-included-enums": True}

def _names_generator(flag):
    word = flag.lstrip("-")
    return word != flag and (word.startswith("gen-") or word in ODSGEN_GENERATORS)

def _odsgen_generator(flags):
    generators = [flag.lstrip("-") for flag in flags if _names_generator(flag)]
    return generators[0] if len(generators) == 1 and generators[0] in ODSGEN_GENERATORS else None

def has_other_option(flags):
    """Tells whether the flags have an option that odsgen lacks."""
    names = [flag.lstrip("-").partition("=")[0] for flag in flags if flag.startswith("-") and not _names_generator(flag)]
    return any([name not in ODSGEN_OPTIONS and not name.startswith(("D", "I")) for name in names])

def is_for_odsgen(flags):
    """Tells whether the flags name one generator, and odsgen has it and all the options."""
    return _odsgen_generator(flags) != None and not has_other_option(flags)

def splits_classes(flags):
    """Tells whether only an option keeps declarations or definitions from odsgen. The other half must then follow."""
    return (_odsgen_generator(flags) or "").endswith(("-decls", "-defs")) and has_other_option(flags)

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
