package attrtype

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/enum"
	"github.com/rules-ods/rules_ods/tool/ods/format"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// Named is what the records tell of a parameter's C++ type. It may be nothing.
type Named struct {
	// Enum is set for an enum, and for an attribute or type whose format starts with one.
	Enum *enum.Enum
	// Kind is set for an attribute or type.
	Kind Kind
	// Literal is set for an attribute or type whose format starts with one.
	Literal string
	// HasSelfType is set for an attribute with a type of its own, which its format leaves out.
	HasSelfType bool
}

// named looks a C++ type up as the compiler would from a namespace.
func (r *reader) named(namespace, cppType string) Named {
	if r.classes == nil {
		r.indexClasses()
	}
	name, isGlobal := strings.CutPrefix(cppType, "::")
	if namespace = strings.Trim(namespace, ": "); isGlobal {
		namespace = ""
	}
	rec := r.classes[ods.Qualify(namespace, name)]
	for rec == nil && namespace != "" {
		namespace = namespace[:max(0, strings.LastIndex(namespace, "::"))]
		rec = r.classes[ods.Qualify(namespace, name)]
	}
	switch {
	case rec == nil:
		return Named{}
	case rec.IsA("EnumInfo"):
		return Named{Enum: enum.Read(r.Model, rec)}
	}
	return r.namedDef(rec)
}

func (r *reader) indexClasses() {
	r.classes = map[string]*tablegen.Record{}
	add := func(rec, scope *tablegen.Record, field string) {
		r.classes[ods.Qualify(strings.Trim(ods.String(scope, "cppNamespace"), ": "), ods.String(rec, field))] = rec
	}
	for _, rec := range r.Records.DerivedFrom("EnumInfo") {
		add(rec, rec, "className")
	}
	for _, rec := range slices.Concat(r.Records.DerivedFrom("AttrDef"), r.Records.DerivedFrom("TypeDef")) {
		if dialect := ods.Def(rec, "dialect"); dialect != nil {
			add(rec, dialect, "cppClassName")
		}
	}
}

func (r *reader) namedDef(rec *tablegen.Record) Named {
	named := Named{Kind: Type}
	if rec.IsA("AttrDef") {
		named.Kind = Attribute
	}
	nodes, _ := format.Parse(ods.String(rec, "assemblyFormat"))
	parameters, _ := ods.Value(rec, "parameters").(*tablegen.Dag)
	first := slices.IndexFunc(nodes, func(n *format.Node) bool { return n.Kind != format.Whitespace })
	if first < 0 || parameters == nil {
		return named
	}
	if nodes[first].Kind == format.Literal {
		named.Literal = nodes[first].Text
	}
	for _, arg := range parameters.Args {
		switch p, _ := arg.Value.(*tablegen.Record); {
		case p == nil:
		case p.IsA("AttributeSelfTypeParameter"):
			// Any other default is worked out from the parameters, and may well be right.
			fallback := ods.Code(p, "defaultValue")
			named.HasSelfType = fallback == "" || strings.HasPrefix(fallback, "::mlir::NoneType::get")
		case p.IsA("EnumParameter") && nodes[first].Kind == format.Variable && nodes[first].Text == arg.Name && ods.Code(p, "defaultValue") == "":
			if parser := ods.Code(p, "parser"); parser != "" {
				named.Enum = r.enumWithParser(parser)
			} else if found := r.classes[strings.TrimPrefix(ods.String(p, "cppType"), "::")]; found != nil && found.IsA("EnumInfo") {
				named.Enum = enum.Read(r.Model, found)
			}
		}
	}
	return named
}
