// Package python reads and checks what the Python bindings of ops and enums need of the records.
package python

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/enum"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// A Dialect has the ops of one module.
type Dialect struct {
	Name string
	// Extends is the sibling module that has the dialect's class, or "" if this one does.
	Extends string
	Ops     []*opdef.Op
	MLIR    *mlir.Profile

	// Attrs describes the attributes of the ops.
	Attrs map[*ods.Attr]Attr
	// Defaults has those of the ops' properties that are plainly a number, in decimal.
	Defaults map[*ods.Property]string
	// TypeHints is by C++ class, and ValueHints by an attribute's DefName.
	TypeHints, ValueHints map[string]string
}

// An Attr is what the runtime knows an attribute by.
type Attr struct {
	DefName string
	// IsEnumAttr is set if it is, or wraps, an EnumAttr of the Dialect.
	IsEnumAttr       bool
	Dialect          string
	HasFloatElements bool
}

// ReadDialect reads the ops of a dialect, or more ops of a dialect that has a module.
func ReadDialect(m *ods.Model, name string, isExtension bool) *Dialect {
	d := &Dialect{Name: name, MLIR: m.MLIR, Attrs: map[*ods.Attr]Attr{}, Defaults: map[*ods.Property]string{}}
	if !checkDialect(m, name) {
		return d
	}
	if isExtension {
		if d.Extends = "_" + name + "_ops_gen"; !regexp.MustCompile(`^\w+(\.[A-Za-z_]\w*)*$`).MatchString(d.Extends) {
			m.Report.Errorf(0, "Python cannot import '%s', the module of the dialect that -dialect-extension extends", d.Extends)
		}
	}
	for _, rec := range m.Records.DerivedFrom("Op") {
		if owner := ods.Def(rec, "opDialect"); owner != nil && ods.String(owner, "name") == name {
			if op := opdef.ReadSignature(m, rec); op != nil {
				d.addOp(m, op)
			}
		}
	}
	d.readHints(m)
	return d
}

func (d *Dialect) addOp(m *ods.Model, op *opdef.Op) {
	d.Ops = append(d.Ops, op)
	for _, v := range op.Attributes {
		rec, base := v.Attr.Record, v.Attr.Base.Record
		a := Attr{DefName: defName(v.Attr), IsEnumAttr: base.IsA("EnumAttr"), HasFloatElements: rec.IsA("FloatElementsAttr") || rec.IsA("RankedFloatElementsAttr")}
		if a.IsEnumAttr {
			a.Dialect = dialectOf(base)
		}
		d.Attrs[v.Attr] = a
	}
	for _, v := range op.Properties {
		d.Defaults[v.Property] = defaultNumber(m, v.Property)
	}
}

// defaultNumber recognises a decimal number, a truth value, and a case of an EnumProp.
func defaultNumber(m *ods.Model, p *ods.Property) string {
	text := strings.TrimSpace(p.DefaultValue.Text)
	if n, err := strconv.ParseInt(text, 10, 64); err == nil && strconv.FormatInt(n, 10) == text {
		return text
	}
	if truth := slices.Index([]string{"false", "true"}, text); truth >= 0 {
		return strconv.Itoa(truth)
	}
	var seen []*tablegen.Record
	for rec := p.Record; rec != nil && !slices.Contains(seen, rec); rec = ods.Def(rec, "baseProperty") {
		if seen = append(seen, rec); rec.IsA("EnumProp") {
			e := enum.Read(m, ods.Def(rec, "enum"))
			for _, c := range e.Cases {
				if "::"+strings.TrimPrefix(text, "::") == e.QualifiedName()+"::"+c.Enumerator() {
					return strconv.FormatUint(c.Number, 10)
				}
			}
		}
	}
	return ""
}

func checkDialect(m *ods.Model, name string) bool {
	var defined []string
	for _, rec := range m.Records.DerivedFrom("Dialect") {
		defined = append(defined, ods.String(rec, "name"))
	}
	switch choices := strings.Join(defined, ", "); {
	case name == "":
		m.Report.Errorf(0, "-gen-python-op-bindings needs -bind-dialect, with one of the dialects defined (%s)", choices)
	case !slices.Contains(defined, name):
		m.Report.Warningf(0, "-bind-dialect=%s names none of the dialects defined (%s), so the module has no ops%s", name, choices, diag.DidYouMean(name, defined))
	}
	return name != ""
}

// defName names an attribute after its def, or that of the one that it wraps.
func defName(a *ods.Attr) string {
	if a.Record.Anonymous() {
		a = a.Base
	}
	return a.Record.Name()
}

func dialectOf(attribute *tablegen.Record) string {
	if dialect := ods.Def(attribute, "dialect"); dialect != nil {
		return ods.String(dialect, "name")
	}
	return ""
}
