package attrtype

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/enum"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// A Parameter is one value that an attribute or type holds. AttrTypeBase.td
// documents the placeholders of each snippet.
type Parameter struct {
	Name, Getter string
	// Member is the parameter's name in the storage class, and Variable that in
	// functions. They differ from Name only where C++ needs them to.
	Member, Variable string
	Summary, Syntax  string
	// Record is nil for a parameter that is only a C++ type.
	Record *tablegen.Record

	// ParsedType is what a parser gives, and Convert turns that into CppType.
	CppType, AccessorType, ParsedType string
	Convert, Allocator, Comparator    cxxsrc.Snippet
	// CopiesArray is set if Allocator is MLIR's, which leaves a fresh copy of the elements
	// if the parameter is an array. UsesEquals is set if Comparator is just operator==.
	CopiesArray, UsesEquals bool
	// Parser is empty for that of the C++ type. A Printer that is set may be empty.
	Parser, Printer cxxsrc.Snippet
	HasPrinter      bool
	// Enum is set if Parser is the one that MLIR gives to this enum.
	Enum *enum.Enum
	// Names says what ParsedType names, or the type of its elements if it is a list.
	Names Named
	// OnlyCasesOf is set for a std::optional of an enum, if its parser leaves other words alone.
	OnlyCasesOf *enum.Enum
	// Default is set if the parameter is optional.
	Default    cxxsrc.Snippet
	IsSelfType bool
	// IsEnum is set for an EnumParameter.
	IsEnum bool
	// isArrayRef is set for an ArrayRefParameter, optional or not.
	isArrayRef bool
	// Dialect must be loaded before the parameter is parsed, if it is set.
	Dialect *ods.Dialect

	pos diag.Pos
}

// IsOptional reports whether IR may leave the parameter out.
func (p *Parameter) IsOptional() bool { return !p.Default.IsEmpty() }

// IsList reports whether ParsedType is spelled as one of the usual containers.
func (p *Parameter) IsList() bool {
	name, _, isTemplate := strings.Cut(p.ParsedType, "<")
	return isTemplate && strings.HasSuffix(p.ParsedType, ">") && (strings.HasSuffix(name, "SmallVector") || strings.HasSuffix(name, "std::vector"))
}

// ElementType is what stands between the brackets of a list, and otherwise ParsedType.
func (p *Parameter) ElementType() string {
	if !p.IsList() {
		return p.ParsedType
	}
	return strings.TrimSpace(p.ParsedType[strings.Index(p.ParsedType, "<")+1 : len(p.ParsedType)-1])
}

func (d *Def) parameter(name string) *Parameter {
	if i := slices.IndexFunc(d.Parameters, func(p *Parameter) bool { return p.Name == name }); i >= 0 {
		return d.Parameters[i]
	}
	return nil
}

func (d *Def) suggestParameter(name string) string {
	names := make([]string, len(d.Parameters))
	for i, p := range d.Parameters {
		names[i] = p.Name
	}
	return diag.DidYouMean(name, names)
}

// parameters reports whether a format can tell the parameters apart by name.
func (r *reader) parameters(d *Def) bool {
	good := true
	byGetter := map[string]*Parameter{}
	for _, arg := range r.DagArgs(d.record, "parameters", "ins") {
		p := r.parameter(d, arg)
		switch other := byGetter[p.Getter]; {
		case p.Name == "":
			r.Report.Errorf(p.pos, "this parameter of %s needs a name", d)
			good = false
		case other != nil && other.Name == p.Name:
			r.Report.Errorf(p.pos, "the name '%s' is used twice in %s", p.Name, d).Notef(other.pos, "first used here")
			good = false
		case other != nil && d.HasAccessors:
			r.Report.Errorf(p.pos, "'%s' and '%s' would both have the accessor %s()", other.Name, p.Name, p.Getter)
		case d.HasAccessors && d.reserves(p.Getter):
			r.Report.Errorf(p.pos, "the parameter name '%s' clashes with the method %s() of every %s; choose another", p.Name, p.Getter, d.Kind.noun)
		case p.IsSelfType && d.Kind == Type:
			r.Report.Errorf(p.pos, "only an attribute can have an AttributeSelfTypeParameter")
		}
		byGetter[p.Getter] = p
		d.Parameters = append(d.Parameters, p)
	}
	return good
}

func (d *Def) reserves(method string) bool {
	return method == "getContext" || method == "getImpl" || method == "getTypeID" || method == "getMnemonic" && d.HasMnemonic
}

func (r *reader) parameter(d *Def, arg tablegen.DagArg) *Parameter {
	p := &Parameter{
		Name: arg.Name, Getter: "get" + cxxsrc.UpperCamel(arg.Name), Member: arg.Name, Variable: arg.Name,
		pos: ods.FirstPos(arg.NamePos, arg.Pos, d.record.Pos()),
	}
	switch {
	case cxxsrc.IsKeyword(p.Name) || p.Name == "construct" || p.Name == "initialize" || p.Name == "hashKey" || p.Name == "KeyTy" || p.Name == "assert":
		p.Member, p.Variable = p.Name+"_", p.Name+"_"
	case p.Name == "context" || p.Name == "emitError" || p.Name == "allocator" || p.Name == "verify":
		p.Variable += "_"
	}
	switch value := arg.Value.(type) {
	case *tablegen.String:
		p.CppType, p.Syntax = value.Text, value.Text
	case *tablegen.Record:
		p.Record = value
		r.parameterFields(d, p, value)
	}
	if strings.TrimSpace(p.CppType) == "" {
		what := "'" + arg.Value.String() + "'"
		if rec, ok := arg.Value.(*tablegen.Record); ok {
			what = ods.Describe(rec)
		}
		r.Report.Errorf(ods.FirstPos(arg.Pos, p.pos), "parameter '%s' needs a C++ type in quotes, or a record with a cppType, not %s", p.Name, what)
	}
	p.AccessorType, p.ParsedType = cmp.Or(p.AccessorType, p.CppType), cmp.Or(p.ParsedType, p.CppType)
	p.UsesEquals = p.UsesEquals || p.Comparator.IsEmpty()
	p.Convert, p.Comparator = p.Convert.Or(cxxsrc.Plain("$_self")), p.Comparator.Or(cxxsrc.Plain(defaultComparator(p.CppType)))
	if d.HasFormat {
		p.Names = r.named(d.Dialect.Namespace, p.ElementType())
		if inner, ok := strings.CutPrefix(strings.TrimPrefix(p.ParsedType, "::"), "std::optional<"); ok && r.MLIR.Has(mlir.OptionalEnumTakesOnlyCases) {
			if named := r.named(d.Dialect.Namespace, strings.TrimSuffix(inner, ">")); named.Kind == (Kind{}) {
				p.OnlyCasesOf = named.Enum
			}
		}
	}
	return p
}

func (r *reader) parameterFields(d *Def, p *Parameter, rec *tablegen.Record) {
	// A parameter can be any record, and has those of these fields that it likes.
	text := func(field string) (string, bool) {
		if !ods.Has(rec, field) {
			return "", false
		}
		return ods.OptionalString(rec, field)
	}
	code := func(field string) cxxsrc.Snippet {
		if !ods.Has(rec, field) {
			return cxxsrc.Snippet{}
		}
		return r.Snippet(rec, field)
	}
	p.Summary, _ = text("summary")
	p.CppType, _ = text("cppType")
	p.AccessorType, _ = text("cppAccessorType")
	var hasSyntax bool
	if p.Syntax, hasSyntax = text("syntax"); !hasSyntax {
		p.Syntax = p.CppType
	}
	if rec.IsA("EnumParameter") && r.MLIR.Has(mlir.EnumParameterDocs) {
		var cases []string
		for _, c := range enum.Read(r.Model, ods.Def(rec, "enum")).Cases {
			cases = append(cases, "`"+c.Text+"`")
		}
		p.Syntax = strings.Join(cases, " | ")
	}
	p.Allocator, p.Comparator = code("allocator"), code("comparator")
	p.CopiesArray = r.Inherits(rec, "ArrayRefOfSelfAllocationParameter", "allocator") ||
		strings.TrimSpace(p.Allocator.Text) == "$_dst = $_allocator.copyInto($_self);" && !r.Inherits(rec, "StringRefParameter", "allocator")
	p.UsesEquals = r.Inherits(rec, "OptionalArrayRefParameter", "comparator")
	p.Parser, p.Printer = code("parser"), code("printer")
	_, p.HasPrinter = text("printer")
	p.Default, p.IsSelfType = code("defaultValue"), rec.IsA("AttributeSelfTypeParameter")
	// An Attr has a convertFromStorage too, but that one is for the getters of ops.
	if p.ParsedType, _ = text("cppStorageType"); p.ParsedType != "" || !rec.IsA("Attr") {
		p.Convert = code("convertFromStorage")
	}
	p.isArrayRef = rec.IsA("ArrayRefParameter") || rec.IsA("OptionalArrayRefParameter")
	p.IsEnum = rec.IsA("EnumParameter") && r.Inherits(rec, "EnumParameter", "cppType")
	if p.IsEnum && !p.Parser.IsEmpty() {
		p.Enum = r.enumWithParser(p.Parser.Text)
	}
	if dialect, ok := rec.Value("dialect").(*tablegen.Record); ok && ods.String(dialect, "name") != "builtin" {
		p.Dialect = r.Dialect(dialect)
	}
	if rec.IsA("Constraint") {
		c := r.Constraint(rec)
		condition := c.Condition.Or(cxxsrc.Plain("true")).Expand("_self", p.Variable)
		d.Invariants = append(d.Invariants, Invariant{condition, "failed to verify '" + p.Name + "': " + c.Summary})
	}
}

func (r *reader) enumWithParser(parser string) *enum.Enum {
	if r.enumParsers == nil {
		r.enumParsers = map[string]*tablegen.Record{}
		for _, rec := range r.Records.DerivedFrom("EnumAttrInfo") {
			if r.Inherits(rec, "IntEnumAttr", "parameterParser") || r.Inherits(rec, "BitEnumAttr", "parameterParser") {
				r.enumParsers[ods.Code(rec, "parameterParser")] = rec
			}
		}
	}
	if rec := r.enumParsers[parser]; rec != nil {
		return enum.Read(r.Model, rec)
	}
	return nil
}

func defaultComparator(cppType string) string {
	switch strings.Trim(strings.TrimPrefix(cppType, "const "), ": &") {
	case "APInt", "llvm::APInt", "mlir::APInt":
		// Its operator== asserts that the widths are equal.
		return "$_lhs.getBitWidth() == $_rhs.getBitWidth() && $_lhs == $_rhs"
	}
	return "$_lhs == $_rhs"
}
