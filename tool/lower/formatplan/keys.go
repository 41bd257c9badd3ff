package formatplan

import (
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

// A Key is one entry of a prop-dict that is spelt as `<name = value, ...>`.
type Key struct {
	opdef.Key
	Field int
	// Value is nil for segment sizes.
	Value *Step
}

// listKeys plans the entries in the order in which they are printed.
func (p *planner) listKeys() {
	f, storage := p.format, p.op.Storage
	if !f.HasKeys {
		return
	}
	addSizes := func(v *opdef.Var, isKey bool) {
		if v != nil && isKey {
			p.Keys = append(p.Keys, Key{Key: opdef.Key{Element: &opdef.Element{Var: v}}, Field: p.index(v)})
		}
	}
	addSizes(storage.OperandSizes, f.AllOperands)
	addSizes(storage.ResultSizes, f.AllResultTypes)
	for _, key := range f.Keys {
		s := &Step{Var: key.Var, element: key.Element}
		if key.Var.Kind == opdef.PropertyVar {
			s.Kind, s.Read = Property, p.storage(key.Var)
		} else {
			p.attribute(s, &Symbol{Index: p.index(key.Var)}, key.InFull())
		}
		p.Keys = append(p.Keys, Key{key, p.index(key.Var), s})
	}
}
