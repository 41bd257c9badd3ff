"""A stand-in for MLIR's Python runtime, which records the calls made on it."""

import sys
import types

calls = []


def record(name, *args, **kwargs):
    """Notes a call, and returns its text."""
    calls.append(f"{name}{args!r}{sorted(kwargs.items()) or ''}")
    return calls[-1]


class Class(type):
    """A class of mlir.ir. It takes any subscript, and has any static method."""

    def __repr__(cls):
        return cls.__name__

    def __getitem__(cls, argument):
        return getattr(ir, f"{cls.__name__}[{argument!r}]")

    def __getattr__(cls, name):
        if name.startswith("_"):
            raise AttributeError(name)
        return lambda *args, **kwargs: Attribute(record(f"{cls.__name__}.{name}", *args, **kwargs))


class Named:
    def __init__(self, text):
        self.text = text

    def __repr__(self):
        return self.text

    @property
    def type(self):
        return f"type of {self.text}"


class Attribute(Named, metaclass=Class):
    pass


class TypeAttr(Attribute):
    def __init__(self, of):
        super().__init__(str(of))
        self.value = f"type in {of}"

    @staticmethod
    def isinstance(attribute):
        record("TypeAttr.isinstance", attribute)
        return isinstance(attribute, TypeAttr)


class AttrBuilder:
    knows_all = True

    @classmethod
    def contains(cls, key):
        record("AttrBuilder.contains", key)
        return cls.knows_all

    @staticmethod
    def get(key):
        return lambda value, context: Attribute(record(key, value, context=context))


def flatten(groups):
    lists = (group if isinstance(group, list) else [group] for group in groups)
    return [value for values in lists for value in values if value is not None]


def sizes(groups):
    return [len(flatten([group])) for group in groups]


class Operation:
    def __repr__(self):
        return "operation"

    @property
    def result(self):
        return f"only result of {self.results}"


class OpView:
    _ODS_OPERAND_SEGMENTS = _ODS_RESULT_SEGMENTS = None

    def __init__(self, name, region_spec, operand_spec, result_spec, **parts):
        if "results" not in parts:
            # mlir-tblgen 21 works out a type here, and drops it.
            calls[:] = [call for call in calls if not call.startswith("TypeAttr.isinstance")]
        record("OpView", name, region_spec, operand_spec, result_spec, **parts)
        self.operation = op = Operation()
        results = parts.get("results")
        op.operands, op.attributes = flatten(parts["operands"]), dict(parts["attributes"])
        op.results = ["inferred 0", "inferred 1"] if results is None else flatten(results)
        if operand_spec:
            op.attributes["operandSegmentSizes"] = sizes(parts["operands"])
        if result_spec:
            op.attributes["resultSegmentSizes"] = sizes(results or [])
        self.regions = [f"region {i}" for i in range(parts["regions"] or region_spec[0])]

    def __repr__(self):
        return "view"

    result = property(lambda self: self.operation.result)
    results = property(lambda self: self.operation.results)


class OpAdaptor:
    def __init__(self, view):
        self.operands, self.attributes = view.operation.operands, view.operation.attributes


class IR(types.SimpleNamespace):
    def __getattr__(self, name):
        setattr(self, name, Class(name, (), {}))
        return getattr(self, name)


ir = IR(Attribute=Attribute, TypeAttr=TypeAttr, AttrBuilder=AttrBuilder, OpView=OpView, OpAdaptor=OpAdaptor)

# What the module that was loaded last has registered, in order.
classes, builders = [], []


def registrar(how):
    def register(cls):
        classes.append((how, cls))
        return cls

    return register


def register_attribute_builder(key, **options):
    def register(function):
        builders.append((key, options, function))
        return function

    return register


def segmented_accessor(values, lengths, index):
    record("segmented_accessor", values, lengths, index)
    return values[sum(lengths[:index]) :][: lengths[index]]


def equally_sized_accessor(values, single, varying, single_before, varying_before):
    record("equally_sized_accessor", values, single, varying, single_before, varying_before)
    size = (len(values) - single) // varying
    return single_before + varying_before * size, size


def get_op_results_or_values(values):
    record("get_op_results_or_values", values)
    return values


def install(name, **members):
    sys.modules[name] = module = types.ModuleType(name)
    vars(module).update(members)
    return module


install("mlir")
install("mlir.dialects")
install("mlir.ir", register_attribute_builder=register_attribute_builder)
install(
    "mlir.dialects._ods_common",
    _cext=types.SimpleNamespace(
        ir=ir,
        globals=types.SimpleNamespace(register_traceback_file_exclusion=lambda file: record("exclude", file)),
        register_dialect=registrar("dialect"),
        register_operation=lambda dialect: registrar(f"op of {dialect.DIALECT_NAMESPACE}"),
        register_op_adaptor=lambda op: registrar(f"adaptor of {op.OPERATION_NAME}"),
    ),
    equally_sized_accessor=equally_sized_accessor,
    get_default_loc_context=lambda loc: record("get_default_loc_context", loc),
    get_op_result_or_op_results=lambda op: record("get_op_result_or_op_results", op),
    get_op_results_or_values=get_op_results_or_values,
    segmented_accessor=segmented_accessor,
)
# The module that an extension of the dialect "base" imports.
install("mlir.dialects._base_ops_gen", _Dialect=type("_Dialect", (), {"DIALECT_NAMESPACE": "base"}))


def load(path):
    """Runs a generated file as a module of mlir.dialects."""
    del calls[:], classes[:], builders[:]
    module = install("mlir.dialects.generated", __package__="mlir.dialects", __file__="generated.py")
    with open(path, "rb") as source:
        exec(compile(source.read(), path, "exec"), vars(module))
    return module
