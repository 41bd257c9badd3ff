package opdef

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/ods"
)

// A Builder is a way to create an op.
type Builder struct {
	// Params come after the builder and the state or location.
	Params []ods.Param
	// Without a Body, the user defines build.
	Body       cxxsrc.Snippet
	Deprecated string
}

func readBuilders(m *ods.Model, op *Op) {
	custom := ods.Defs(op.record, "builders")
	for _, rec := range custom {
		b := Builder{Params: m.Params(rec, "dagParams", "odsBuilder", "odsState", "build"), Body: m.Snippet(rec, "body")}
		if rec.IsA("CppDeprecated") {
			b.Deprecated = ods.String(rec, "odsCppDeprecated")
		}
		m.CheckSnippet(rec, "body", "use '$_builder' or '$_state'", "_builder", "_state")
		for i := range b.Params {
			b.Params[i].Name = cmp.Or(b.Params[i].Name, "odsArg"+strconv.Itoa(i))
		}
		if slices.ContainsFunc(op.CustomBuilders, func(old Builder) bool { return ods.Covers(old.Params, b.Params) }) {
			m.Report.Errorf(rec.Pos(), "an earlier builder of op '%s' takes the same parameters as this one", op.Name)
		}
		op.CustomBuilders = append(op.CustomBuilders, b)
	}
	if op.HasDefaultBuilders = !ods.Bool(op.record, "skipDefaultBuilders"); !op.HasDefaultBuilders && len(custom) == 0 {
		m.Report.Errorf(op.record.FieldPos("skipDefaultBuilders"), "op '%s' skips the default builders, and has no builders of its own", op.Name)
	}
}

// BuildsWithoutTypes reports whether a default builder infers the result types.
func (op *Op) BuildsWithoutTypes() bool {
	return op.HasDefaultBuilders && op.HasTrait(InferTypeInterface)
}
