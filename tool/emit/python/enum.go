package python

import (
	"strconv"

	"github.com/rules-ods/rules_ods/tool/lower/pyplan"
)

// Enums prints the module of -gen-python-enum-bindings.
func Enums(mod *pyplan.EnumModule) []byte {
	w := &writer{bound: mod.Bound}
	w.line(banner, `

import builtins as _ods_builtins
from enum import IntEnum, IntFlag, auto

from ..ir import register_attribute_builder
from ._ods_common import _cext as _ods_cext

_ods_ir = _ods_cext.ir`)
	for _, e := range mod.Enums {
		w.enum(e)
	}
	for _, b := range mod.Builders {
		w.builder(b)
	}
	return w.text
}

func number(n uint64) string { return strconv.FormatUint(n, 10) }

func (w *writer) enum(e *pyplan.Enum) {
	base := "IntEnum"
	if e.Def.IsBitEnum {
		base = "IntFlag"
	}
	w.gap()
	w.block("class "+e.Class+"("+base+")", func() {
		if e.Def.Summary != "" {
			w.line(quote(e.Def.Summary))
			w.line()
		}
		for i, c := range e.Def.Cases {
			w.line(e.Members[i], " = ", number(c.Number))
		}
		if e.Def.IsBitEnum {
			w.gap()
			w.clause("def __iter__(self)", "return (part for part in self.__class__ if part is not self and part & self == part)")
			w.gap()
			w.clause("def __len__(self)", "return ", w.builtin("bin"), `(self).count("1")`)
		}
		w.gap()
		w.block("def __str__(self)", func() { w.spell(e) })
	})
}

func (w *writer) spell(e *pyplan.Enum) {
	if e.Def.IsBitEnum {
		w.block("if "+w.builtin("len")+"(self) > 1", func() {
			// Before Python 3.11, an enum's members include its groups and its empty case.
			w.line("parts = [", w.builtin("str"), "(part) for part in self if ", w.builtin("len"), "(part) == 1]")
			for _, c := range e.Unsplit {
				w.clause("if self & "+number(c.Number)+" == "+number(c.Number), "parts.append(", quote(c.Text), ")")
			}
			w.line("return ", quote(e.Def.Separator), ".join(parts)")
		})
	}
	for _, c := range e.Def.Cases {
		w.clause("if self == "+number(c.Number), "return ", quote(c.Text))
	}
	w.line("raise ", w.builtin("ValueError"), "(", quote("Unknown "+e.Def.ClassName+" enum entry."), ")")
}

func (w *writer) builder(b *pyplan.Builder) {
	w.gap()
	if b.IsShared {
		w.line("@register_attribute_builder(", quote(b.Key), ", allow_existing=True)")
	} else {
		w.line("@register_attribute_builder(", quote(b.Key), ")")
	}
	w.block("def "+b.Function+"(x, context)", func() {
		if b.Before != "" {
			w.line("return _ods_ir.Attribute.parse(", quote(b.Before), " + ", w.builtin("str"), "(x) + ", quote(b.After), ", context=context)")
			return
		}
		w.line("value = ", w.builtin("int"), "(x)")
		if b.UsesSignBit {
			w.clause("if value >= 1 << 63", "value -= 1 << 64")
		}
		w.line("return _ods_ir.IntegerAttr.get(_ods_ir.IntegerType.get_signless(", strconv.Itoa(b.Width), ", context=context), value)")
	})
}
