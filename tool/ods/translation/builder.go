package translation

import (
	"maps"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// A builder is the C++ in an op's llvmBuilder or mlirBuilder.
type builder struct {
	model  *ods.Model
	record *tablegen.Record
	field  string
	op     *opdef.Op
}

// eachBuilder visits the ops that have text in the field. White space counts: such an op converts to nothing.
func eachBuilder(m *ods.Model, class, field string, visit func(builder)) {
	for _, rec := range derivedFrom(m, class, opFile) {
		subject := m.About("op", rec)
		switch {
		case !has(m, rec, field) || m.RequiredString(rec, field) == "":
		case !rec.IsA("Op"):
			m.Report.Errorf(rec.Pos(), "%s has an %s, but is not an Op", ods.Describe(rec), field)
		default:
			visit(builder{m, rec, field, opdef.Read(m, rec)})
		}
		subject.End()
	}
}

// expand fills the placeholders, in comments and literals too. A variable of the op hides a keyword.
// meaning gives the C++ for a variable, or else why it has none.
func (b builder) expand(keywords map[string]string, meaning func(*opdef.Var) (code, refusal string)) cxxsrc.Snippet {
	bindings := map[string]string{}
	for offset, name := range cxxsrc.PlaceholderOffsets(ods.String(b.record, b.field)) {
		if _, seen := bindings[name]; seen {
			continue
		}
		code, isKeyword := keywords[name]
		if v := b.op.Var(name); v != nil {
			var refusal string
			if code, refusal = meaning(v); refusal != "" {
				b.errorf(offset, "%s cannot use '$%s': %s", b.field, name, refusal)
			}
		} else if !isKeyword {
			b.reportUnknown(offset, name, slices.Sorted(maps.Keys(keywords)))
		}
		bindings[name] = code
	}
	for l := cxxsrc.NewLexer(ods.String(b.record, b.field)); l.Next(); {
		if l.Token == "$" {
			b.errorf(l.Start, "expected a name after '$' in %s; write '$$' for a dollar sign", b.field)
		}
	}
	return pasted(b.model, b.record, b.field).ExpandFunc(func(name string) (string, bool) { return bindings[name], true })
}

func (b builder) reportUnknown(offset int, name string, keywords []string) {
	names := slices.Clone(keywords)
	for _, v := range slices.Concat(b.op.Arguments, b.op.Results) {
		names = append(names, v.Name)
	}
	d := b.errorf(offset, "'$%s' in %s is not an argument or a result of op '%s'%s", name, b.field, b.op.Name, diag.DidYouMean(name, names))
	if strings.HasPrefix(name, "_") {
		d.Notef(0, "%s also has $%s", b.field, strings.Join(keywords, ", $"))
	}
}

func (b builder) errorf(offset int, format string, args ...any) *diag.Diagnostic {
	return b.model.Report.Errorf(ods.TextPos(b.record, b.field, offset), format, args...)
}

func isList(v *opdef.Var) bool { return v.Arity == ods.Variadic || v.Arity == ods.VariadicOfVariadic }
