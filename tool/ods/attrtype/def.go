// Package attrtype reads the definitions of attributes and types, AttrDef and
// TypeDef, with their parameters and assembly formats.
package attrtype

import (
	"cmp"
	"slices"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/trait"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// A Kind is Attribute or Type, spelled as MLIR's C++ names spell it.
type Kind struct {
	Name  string // as in AttributeStorage
	Short string // as in AttrBase and AttrDef

	noun, nameField string
}

// The kinds of definition.
var (
	Attribute = Kind{"Attribute", "Attr", "attribute", "attrName"}
	Type      = Kind{"Type", "Type", "type", "typeName"}
)

// A Def defines an attribute or a type.
type Def struct {
	Kind                 Kind
	Dialect              *ods.Dialect
	RecordName           string
	ClassName, BaseClass string
	Summary, Description string
	// Name is unique in a context, such as "toy.shape".
	Name string
	// Mnemonic may be empty even if HasMnemonic is set.
	Mnemonic    string
	HasMnemonic bool
	Parameters  []*Parameter
	Traits      []*trait.Trait
	Builders    []*Builder

	StorageNamespace, StorageClass string
	// GenerateStorage is set if there are parameters and the user has no class for them.
	GenerateStorage, HasCustomConstructor bool
	HasAccessors, HasMnemonicAlias        bool
	// HasVerifier is set if the user defines verify.
	HasVerifier bool
	Invariants  []Invariant

	// HasFormat is set if Format, which may be empty, gives the syntax, and
	// HasCustomFormat if C++ does.
	HasFormat, HasCustomFormat bool
	FormatText                 string
	Format                     []*Element

	ExtraDeclarations, ExtraDefinitions []cxxsrc.Snippet

	record *tablegen.Record
}

// An Invariant is a C++ condition on the parameters' variables.
type Invariant struct {
	Condition cxxsrc.Snippet
	// Message may hold C++ escapes.
	Message string
}

// QualifiedName is the class with its namespace.
func (d *Def) QualifiedName() string { return ods.Qualify(d.Dialect.Namespace, d.ClassName) }

// IsChecked reports whether some values of the parameters are refused.
func (d *Def) IsChecked() bool { return d.HasVerifier || len(d.Invariants) > 0 }

// HasSyntax reports whether the class has parse and print.
func (d *Def) HasSyntax() bool { return d.HasFormat || d.HasCustomFormat }

// A reader reads definitions for one output.
type reader struct {
	*ods.Model
	// enumParsers has the enums that keep MLIR's parameterParser, by its text.
	enumParsers map[string]*tablegen.Record
	// classes has the enums, attributes and types by their C++ names.
	classes map[string]*tablegen.Record
}

// Select reads the definitions of the named dialect, in the order of the file.
// With no name, all must belong to one dialect. Option is the flag for the name.
func Select(m *ods.Model, kind Kind, dialect, option string) []*Def {
	all := slices.SortedFunc(slices.Values(m.Records.DerivedFrom(kind.Short+"Def")), func(a, b *tablegen.Record) int {
		return cmp.Compare(a.ID(), b.ID())
	})
	var records []*tablegen.Record
	var dialects []string
	for _, rec := range all {
		owner := ods.Def(rec, "dialect")
		if owner == nil {
			m.Report.Errorf(rec.Pos(), "%s %s needs a dialect", kind.noun, ods.Describe(rec))
			continue
		}
		name := ods.String(owner, "name")
		if !slices.Contains(dialects, name) {
			if dialects = append(dialects, name); dialect == "" && len(dialects) == 2 {
				m.Report.Errorf(rec.Pos(), "there are %ss of several dialects, '%s' and '%s'; choose one with -%s", kind.noun, dialects[0], name, option)
			}
		}
		if name == cmp.Or(dialect, dialects[0]) {
			records = append(records, rec)
		}
	}
	// A dialect may well have no definitions, but then it is at least defined.
	if len(records) == 0 && len(all) > 0 && !definesDialect(m, dialect) {
		m.Report.Warningf(all[len(all)-1].Pos(), "-%s=%s names no dialect, so the output is empty%s", option, dialect, diag.DidYouMean(dialect, dialects))
	}
	defs := Read(m, records)
	checkDistinct(m.Report, defs)
	return defs
}

func definesDialect(m *ods.Model, name string) bool {
	return slices.ContainsFunc(m.Records.DerivedFrom("Dialect"), func(rec *tablegen.Record) bool { return ods.String(rec, "name") == name })
}

// Read reads records of class AttrDef or TypeDef.
func Read(m *ods.Model, records []*tablegen.Record) []*Def {
	r := reader{Model: m}
	defs := make([]*Def, len(records))
	for i, rec := range records {
		defs[i] = r.def(rec)
	}
	return defs
}

func (r *reader) def(rec *tablegen.Record) *Def {
	d := &Def{
		Kind:                 Type,
		Dialect:              &ods.Dialect{MLIR: r.MLIR},
		RecordName:           rec.Name(),
		ClassName:            ods.String(rec, "cppClassName"),
		BaseClass:            ods.String(rec, "cppBaseClassName"),
		Summary:              ods.String(rec, "summary"),
		Description:          ods.String(rec, "description"),
		Traits:               trait.List(r.Model, rec, "traits"),
		StorageNamespace:     ods.String(rec, "storageNamespace"),
		StorageClass:         ods.String(rec, "storageClass"),
		HasCustomConstructor: ods.Bool(rec, "hasStorageCustomConstructor"),
		HasAccessors:         ods.Bool(rec, "genAccessors"),
		HasMnemonicAlias:     ods.Bool(rec, "genMnemonicAlias"),
		HasCustomFormat:      ods.Bool(rec, "hasCustomAssemblyFormat"),
		record:               rec,
	}
	if rec.IsA("AttrDef") {
		d.Kind = Attribute
	}
	defer r.About(d.Kind.noun, rec).End()
	if dialect := ods.Def(rec, "dialect"); dialect != nil {
		d.Dialect = r.Dialect(dialect)
	}
	d.Name = ods.String(rec, d.Kind.nameField)
	d.Mnemonic, d.HasMnemonic = ods.OptionalString(rec, "mnemonic")
	d.FormatText, d.HasFormat = ods.OptionalString(rec, "assemblyFormat")
	for _, t := range d.Traits {
		d.addExtras(t.ExtraDeclaration, t.ExtraDefinition)
	}
	d.addExtras(r.Snippet(rec, "extraClassDeclaration"), r.Snippet(rec, "extraClassDefinition"))

	parametersAreGood := r.parameters(d)
	// With no parameters there is one instance, and nothing to store, build or verify.
	if len(d.Parameters) > 0 {
		d.GenerateStorage, d.HasVerifier = ods.Bool(rec, "genStorageClass"), ods.Bool(rec, "genVerifyDecl")
		r.traitInvariants(d)
		r.builders(d)
	}
	r.check(d)
	if d.HasFormat && parametersAreGood {
		r.format(d)
	}
	return d
}

func (d *Def) addExtras(declaration, definition cxxsrc.Snippet) {
	if !declaration.IsEmpty() {
		d.ExtraDeclarations = append(d.ExtraDeclarations, declaration)
	}
	if !definition.IsEmpty() {
		d.ExtraDefinitions = append(d.ExtraDefinitions, definition.Expand("cppClass", d.ClassName))
	}
}

// traitInvariants reads the predicate traits, which name parameters as $name.
func (r *reader) traitInvariants(d *Def) {
	for _, t := range d.Traits {
		if t.Kind != trait.Predicate {
			continue
		}
		condition := t.Predicate.Condition.ExpandFunc(func(name string) (string, bool) {
			if p := d.parameter(name); p != nil {
				return p.Variable, true
			}
			r.Report.Errorf(d.record.Pos(), "a trait refers to '$%s', which is not a parameter of %s%s", name, d, d.suggestParameter(name))
			return "", false
		})
		d.Invariants = append(d.Invariants, Invariant{condition, "failed to verify that " + t.Predicate.Summary})
	}
}

// String names the definition in a message.
func (d *Def) String() string { return d.Kind.noun + " '" + d.ClassName + "'" }
