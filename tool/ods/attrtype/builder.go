package attrtype

import (
	"cmp"
	"slices"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods"
)

// A Builder is one overload of get and getChecked.
type Builder struct {
	// Params start with the context, unless the builder infers it.
	Params        []ods.Param
	InfersContext bool
	ReturnType    string
	// IsDefault marks the builder that takes the parameters as they are.
	IsDefault bool
	// Body is that of a custom builder. Without one, the user defines get.
	Body cxxsrc.Snippet
}

// Params lists the parameters as a C++ function takes them.
func (d *Def) Params() []ods.Param {
	params := make([]ods.Param, len(d.Parameters))
	for i, p := range d.Parameters {
		params[i] = ods.Param{Type: p.CppType, Name: p.Variable}
	}
	return params
}

// builders works out the overload set. A builder that takes every call of an
// earlier one, and more, replaces it.
func (r *reader) builders(d *Def) {
	context := []ods.Param{{Type: "::mlir::MLIRContext *", Name: "context"}}
	if !ods.Bool(d.record, "skipDefaultBuilders") {
		d.Builders = []*Builder{{Params: slices.Concat(context, d.Params()), ReturnType: d.ClassName, IsDefault: true}}
	}
	var taken []string
	if d.IsChecked() {
		taken = []string{"emitError"}
	}
	for _, rec := range ods.Defs(d.record, "builders") {
		b := &Builder{
			Params:        r.Params(rec, "dagParams", taken...),
			InfersContext: ods.Bool(rec, "hasInferredContextParam"),
			ReturnType:    cmp.Or(ods.String(rec, "returnType"), d.ClassName),
			Body:          r.Snippet(rec, "body"),
		}
		r.CheckSnippet(rec, "body", "use '$_get' or '$_ctxt'", "_get", "_ctxt")
		if !b.InfersContext {
			if slices.ContainsFunc(b.Params, func(p ods.Param) bool { return p.Name == "context" }) {
				r.Report.Errorf(rec.Pos(), "this builder gets 'context' as its first parameter, and cannot have another of that name")
			}
			b.Params = slices.Concat(context, b.Params)
		}
		switch i := slices.IndexFunc(d.Builders, func(old *Builder) bool { return ods.Covers(old.Params, b.Params) }); {
		case i < 0:
			d.Builders = append(slices.DeleteFunc(d.Builders, func(old *Builder) bool { return ods.Covers(b.Params, old.Params) }), b)
		case b.Body.IsEmpty() && !r.MLIR.Has(mlir.BuilderClashIsError):
		case d.Builders[i].IsDefault:
			r.Report.Errorf(rec.Pos(), "the default builder of %s takes the same parameters as this one; set skipDefaultBuilders to replace it", d)
		default:
			r.Report.Errorf(rec.Pos(), "an earlier builder of %s takes the same parameters as this one", d)
		}
	}
}
