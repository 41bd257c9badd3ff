package python

import (
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/lower/pyplan"
	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

// Ops prints the module of -gen-python-op-bindings.
func Ops(mod *pyplan.OpModule) []byte {
	w := &writer{bound: mod.Bound}
	w.imports(mod)
	w.helpers(mod.MLIR)
	if mod.Extends == "" {
		w.gap()
		w.line("@_ods_cext.register_dialect")
		w.clause("class _Dialect(_ods_ir.Dialect)", "DIALECT_NAMESPACE = ", quote(mod.Dialect))
	}
	for _, op := range mod.Ops {
		w.view(op)
		if op.Adaptor != "" {
			w.adaptor(op)
		}
		w.function(op)
	}
	return w.text
}

func (w *writer) imports(mod *pyplan.OpModule) {
	w.line(banner, `

import builtins
import builtins as _ods_builtins
from typing import Any as _Any, Optional as _Optional, Sequence as _Sequence, Union as _Union

from ._ods_common import _cext as _ods_cext
from ._ods_common import equally_sized_accessor as _ods_equally_sized_accessor
from ._ods_common import get_default_loc_context as _ods_get_default_loc_context
from ._ods_common import get_op_results_or_values as _get_op_results_or_values
from ._ods_common import segmented_accessor as _ods_segmented_accessor`)
	if !mod.MLIR.Has(mlir.PythonReturnsView) {
		w.line("from ._ods_common import get_op_result_or_op_results as _get_op_result_or_op_results")
	}
	if mod.Extends != "" {
		w.line("from .", mod.Extends, " import _Dialect")
	}
	if mod.MLIR.Has(mlir.PythonParameterHints) {
		w.line(`
try:
    from collections.abc import Buffer as _Buffer  # pytype: disable=import-error,not-supported-yet
except ImportError:
    try:
        from typing_extensions import Buffer as _Buffer
    except ImportError:
        _Buffer = _Any`)
	}
	w.line("\n_ods_ir = _ods_cext.ir")
	if mod.MLIR.Has(mlir.PythonTracebacks) {
		w.line("_ods_cext.globals.register_traceback_file_exclusion(__file__)")
	}
}

// helpers prints what all ops share.
func (w *writer) helpers(profile *mlir.Profile) {
	isinstance := w.builtin("isinstance")
	w.gap()
	w.block("def _ods_attribute(value, builder, context)", func() {
		w.clause("if "+isinstance+"(value, _ods_ir.Attribute) or not _ods_ir.AttrBuilder.contains(builder)", "return value")
		w.line("return _ods_ir.AttrBuilder.get(builder)(value, context=context)")
	})
	w.gap()
	w.block("def _ods_type_from(attribute)", func() {
		test := "_ods_ir.TypeAttr.isinstance(attribute)"
		if profile.Has(mlir.PythonIsinstance) {
			test = isinstance + "(attribute, _ods_ir.TypeAttr)"
		}
		w.line("return _ods_ir.TypeAttr(attribute).value if ", test, " else attribute.type")
	})
	w.gap()
	w.block("def _ods_results_or_op(op)", func() {
		if !profile.Has(mlir.PythonReturnsView) {
			w.line("return _get_op_result_or_op_results(op)")
			return
		}
		w.line("results = op.results")
		w.line("count = ", w.builtin("len"), "(results)")
		w.line("return op if count == 0 else results[0] if count == 1 else results")
	})
}

func (w *writer) view(op *pyplan.Op) {
	def := op.Def
	w.gap()
	w.line("@_ods_cext.register_operation(_Dialect)")
	w.block("class "+op.Class+"(_ods_ir.OpView)", func() {
		w.docstring(op.Doc)
		w.line("OPERATION_NAME = ", quote(def.Name))
		if op.HasOperandSegments {
			w.line("_ODS_OPERAND_SEGMENTS = ", segments(def.Operands))
		}
		if op.HasResultSegments {
			w.line("_ODS_RESULT_SEGMENTS = ", segments(def.Results))
		}
		if def.Regions.VariableLength() == 0 {
			w.line("_ODS_REGIONS = (", strconv.Itoa(len(def.Regions)), ", True)")
		} else {
			w.line("_ODS_REGIONS = (", strconv.Itoa(len(def.Regions)-1), ", False)")
		}
		w.constructor(op)
		for _, a := range op.Accessors {
			w.getter(op, a, "self.operation")
			w.setter(a)
		}
	})
}

// segments tells the runtime the arity of each group.
func segments(vars opdef.Vars) string {
	codes := make([]string, len(vars))
	for i, v := range vars {
		codes[i] = [...]string{ods.Single: "1", ods.Optional: "0", ods.Variadic: "-1", ods.VariadicOfVariadic: "-1"}[v.Arity]
	}
	return list(codes)
}

func list(items []string) string { return "[" + strings.Join(items, ", ") + "]" }

func (w *writer) adaptor(op *pyplan.Op) {
	w.gap()
	w.line("@_ods_cext.register_op_adaptor(", op.Class, ")")
	w.block("class "+op.Adaptor+"(_ods_ir.OpAdaptor)", func() {
		w.line("OPERATION_NAME = ", quote(op.Def.Name))
		for _, a := range op.Accessors {
			if a.InAdaptor() {
				w.getter(op, a, "self")
			}
		}
	})
}

func (w *writer) function(op *pyplan.Op) {
	arguments := make([]string, len(op.Params))
	for i, p := range op.Params {
		arguments[i] = p.Name + "=" + p.FunctionName
	}
	value := op.Class + "(" + strings.Join(arguments, ", ") + ")"
	switch op.Returns {
	case pyplan.OneResult:
		value += ".result"
	case pyplan.OneHiddenResult:
		value += ".operation.result"
	case pyplan.AllResults:
		value += ".results"
	case pyplan.ByCount:
		value = "_ods_results_or_op(" + value + ")"
	}
	w.gap()
	w.clause("def "+op.Function+"("+parameters(op, func(p *pyplan.Param) string { return p.FunctionName })+") -> "+op.ReturnsHint, "return ", value)
}

func parameters(op *pyplan.Op, name func(*pyplan.Param) string) string {
	var items []string
	for i, p := range op.Params {
		if p.IsKeyword && (i == 0 || !op.Params[i-1].IsKeyword) {
			items = append(items, "*")
		}
		item := annotated(name(p), ": ", p.Hint)
		if p.IsKeyword && p.Hint != "" {
			item += " = None"
		} else if p.IsKeyword {
			item += "=None"
		}
		items = append(items, item)
	}
	return strings.Join(items, ", ")
}
