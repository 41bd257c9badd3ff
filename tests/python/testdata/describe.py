"""Prints, as JSON, what each generated module defines and what it does on the stand-in.

Each file has a map from a subject, such as "AddOp.lhs", to a text.
"""

import enum
import gc
import inspect
import json
import sys

import standin


class Argument(standin.Named):
    """Serves as one value, or as a list of some."""

    def __init__(self, text, length):
        super().__init__(text)
        self.length = length

    def __iter__(self):
        return (standin.Named(f"{self.text}[{i}]") for i in range(self.length))

    def __eq__(self, other):
        """Passes for None, which is what odsgen's constructors take for any native property."""
        return other is None or other is self

    def __radd__(self, count):
        return count + self.length


class Ready(Argument, standin.TypeAttr):
    """Also serves as an attribute that needs no builder."""

    def __init__(self, text, length):
        standin.TypeAttr.__init__(self, text)
        self.length = length


def attempt(function, /, *args, **kwargs):
    """Returns the value of a call, and a text with that and the calls that it made."""
    del standin.calls[:]
    try:
        value = function(*args, **kwargs)
    except Exception as error:
        kind = repr(error) if isinstance(error, ValueError) else type(error).__name__
        return None, f"{standin.calls} raises {kind}\n"
    return value, f"{standin.calls} gives {value!r}\n"


def parameters(function):
    code = function.__code__
    names = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
    return names[: code.co_argcount], names[code.co_argcount :]


def signature(function):
    return f"{parameters(function)} {function.__defaults__} {function.__kwdefaults__} {function.__annotations__}\n"


def calls_of(function, skip):
    """Yields arguments: all but the result types; the fewest; all, with no builder known; and attributes."""
    positional, keyword = parameters(function)
    positional = positional[skip:]
    standin.AttrBuilder.knows_all = True
    yield [Argument(name, 2) for name in positional], {name: Argument(name, 2) for name in keyword if name != "results"}
    yield [Argument(name, 0) for name in positional], {}
    standin.AttrBuilder.knows_all = False
    yield [Argument(name, 1) for name in positional], {name: Argument(name, 1) for name in keyword}
    if skip:
        yield [Ready(name, 1) for name in positional], {}


def exercise(accessor, target):
    text = attempt(accessor.fget, target)[1]
    if accessor.fset:
        saved = dict(target.operation.attributes)
        for change, *value in (accessor.fset, None), (accessor.fset, "new"), (accessor.fdel,), (accessor.fset, False):
            if change:
                text += attempt(change, target, *value)[1] + f"{sorted(target.operation.attributes.items())}\n"
        target.operation.attributes = saved
    return text


def describe_class(facts, how, cls, views):
    members = vars(cls)
    constants = {name: value for name, value in members.items() if name.isupper() and not isinstance(value, property)}
    facts[cls.__name__] = f"{how} {cls.__bases__} {sorted(constants.items())} {sorted(members)}"
    facts[cls.__name__ + ".__doc__"] = "\n".join(line.strip() for line in (cls.__doc__ or "").strip().splitlines())
    if "__init__" in members:
        outcomes = [attempt(cls, *args, **kwargs) for args, kwargs in calls_of(cls.__init__, 1)]
        facts[cls.__name__ + ".__init__"] = signature(cls.__init__) + "".join(text for _, text in outcomes)
        views[:] = [view for view, _ in outcomes[:2] if view]
    targets = [cls(view) for view in views] if issubclass(cls, standin.OpAdaptor) else views
    for name, accessor in members.items():
        if isinstance(accessor, property):
            signatures = "".join(signature(f) for f in (accessor.fget, accessor.fset, accessor.fdel) if f)
            facts[f"{cls.__name__}.{name}"] = signatures + "".join(exercise(accessor, target) for target in targets)


def describe_enum(facts, name, cls):
    members = cls.__members__
    facts[name] = f"{cls.__bases__} {cls.__doc__!r} {[(member, int(value)) for member, value in members.items()]}"
    values = list(members.values())
    if issubclass(cls, enum.IntFlag):
        values += [cls(0)] + [a | b for a, b in zip(values, values[1:])]
        facts[name + ".__iter__"] = repr([(len(value), [int(part) for part in value]) for value in values])
    facts[name + ".__str__"] = "".join(attempt(str, value)[1] for value in values)


def describe(path):
    try:
        module = standin.load(path)
    except Exception as error:
        return {"import": repr(error)}
    public = {name: value for name, value in vars(module).items() if not name.startswith("_")}
    facts = {"import": f"{standin.calls} {sorted(public)} {hasattr(module, '_Dialect')}"}
    views = []
    for how, cls in standin.classes:
        describe_class(facts, how, cls, views)
    for key, options, build in standin.builders:
        facts["builder " + key] = f"{options} {signature(build)}" + attempt(build, 5, context="context")[1]
    for name, value in public.items():
        if getattr(value, "__module__", None) != module.__name__:
            continue
        if inspect.isfunction(value):
            facts[name + "()"] = signature(value) + "".join(attempt(value, *args, **kwargs)[1] for args, kwargs in calls_of(value, 0))
        elif issubclass(value, enum.Enum):
            describe_enum(facts, name, value)
    return facts


gc.disable()
sys.stdout.write(json.dumps({path: describe(path) for path in sys.argv[1:]}))
