"""Checks the modules of Corrected.td."""

import inspect
import sys

import standin
from standin import Named


def expect(got, want):
    if got != want:
        raise AssertionError(f"got {got!r}, want {want!r}")


def refusal(function, *args):
    try:
        function(*args)
    except NotImplementedError as error:
        return str(error)
    raise AssertionError(f"{function.__name__} takes {args}")


def check_ops(m):
    expect(m.TextOp.OPERATION_NAME, 't.quote"and\\n')
    if "with_docstrings.py" in sys.argv:
        expect(inspect.getdoc(m.TextOp).rstrip(), 'Say """ or \\""" or """"", with \\N{x} in C:\\new\\\n  and é, indented "')
    expect(type(m.none()), m.None_)

    op = m.keywords(lambda_=1, in__=2, in_=3, loc_=4, a_b_=5, a_b=6, _x=7)
    expect([op.Lambda, op.in__, op.in_, op.Loc, op.aB, op.a_b, op._x], [1, 2, 3, 4, 5, 6, 7])

    op = m.BuiltinsOp(["type"], 1, [2, 3], 4, 5, bool=True)
    expect([op.len, op.super, op.property, op.builtins, op.bool], [["type"], 1, [2, 3], 4, True])
    expect(type(op.isinstance), standin.Attribute)
    m.len(["type"], 1, [], 2, 3)

    expect(m.result(result_="type", result="operand"), "only result of ['type']")
    op = m.CountOp(num_cases="operand", num_cases_=2)
    expect([op.num_cases, len(op.cases)], ["operand", 2])
    expect(m.PropertyOp(native=None, x="operand").x, "operand")
    expect(refusal(m.PropertyOp, 0, "operand"), "MLIR's Python runtime cannot set the property 'native' of 't.property'; pass None")
    m.DefaultsOp(None, None, None, None)
    m.defaults(-3, False, 1, None)
    for at, value, name in (0, 3, "'count'"), (1, True, "'flag'"), (2, 0, "'which'"), (3, 8, "'octal'"), (3, 10, "'octal'"):
        values = [None] * 4
        values[at] = value
        expect(name in refusal(m.defaults, *values), True)
    op = m.OptionalResultOp(None, ["type"])
    expect([op.a, op.b], [None, ["type"]])
    expect(m.LateOp([Named("a")]).c, "type of a")
    expect(m.LateOp([], b=Named("b")).c, "type of b")
    expect([m.twin_op().OPERATION_NAME, m.twin_op_().OPERATION_NAME], ["t.twin_op", "t.twin.op"])
    expect([m.TwinOp.OPERATION_NAME, m.TwinOp_.OPERATION_NAME], ["t.twin_op", "t.twin.op"])


def check_enums(m):
    def built(key, value):
        (build,) = (function for name, _, function in standin.builders if name.endswith(key))
        return repr(build(value, context="c"))

    expect(m.Odd.__doc__, 'ends in "')
    expect([(case.name, str(case)) for case in m.Odd], [("_1D", "1D"), ("None__", 'a"b\\n'), ("None_", "None_"), ("mro_", "mro"), ("_x__", "_x_")])
    expect([m.Counted.a, m.Counted.b], [0, 1])
    expect(m.Wide.top, 1 << 63)
    expect([str(m.Wide.pair), str(m.Wide.pair | m.Wide.low)], ["pair", "low|pair"])
    expect(f", {-(1 << 63)})" in built("Wide", m.Wide.top), True)
    expect([str(m.Twin(0)), str(m.Twin_(0)), str(m.str.a)], ["b", "a", "a"])
    expect(built("BracedAttr", m.Counted.b), "Attribute.parse('#t<braced { is = b }>',)[('context', 'c')]")


check_enums(standin.load(sys.argv[1]))
check_ops(standin.load(sys.argv[2]))
