// Package opdef reads and checks the records of ops.
package opdef

import (
	"regexp"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/trait"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// TraitNamespace starts the C++ names of MLIR's own op traits.
const TraitNamespace = "::mlir::OpTrait::"

// The traits that change what ODS generates.
const (
	InferTypeInterface         = "::mlir::InferTypeOpInterface::Trait"
	SameOperandsAndResultType  = TraitNamespace + "SameOperandsAndResultType"
	FirstAttrDerivedResultType = TraitNamespace + "FirstAttrDerivedResultType"
	OperandSegments            = TraitNamespace + "AttrSizedOperandSegments"
	ResultSegments             = TraitNamespace + "AttrSizedResultSegments"
)

// An Op is a record of class Op, with all that follows from it worked out.
type Op struct {
	Name                 string // with the dialect's prefix
	Namespace, ClassName string
	Summary, Description string
	Dialect              *ods.Dialect

	// Arguments are the operands, attributes and properties, in the order declared.
	Arguments                              []*Var
	Operands, Results, Regions, Successors Vars
	Attributes, DerivedAttributes          Vars
	Properties                             Vars

	Traits []*trait.Trait
	// InferredResults says how to work out the result types, in an order that
	// can be followed. It is empty if ODS cannot infer them.
	InferredResults    []TypeRule
	Effects            []EffectSet
	CustomBuilders     []Builder
	HasDefaultBuilders bool
	Format             *Format // nil with no assemblyFormat

	HasCustomAssemblyFormat, HasVerifier, HasRegionVerifier bool
	HasCanonicalizer, HasCanonicalizeMethod, HasFolder      bool
	UseCustomPropertiesEncoding                             bool
	// The user's additions to the class, with those of its traits.
	ExtraDeclarations, ExtraDefinitions []cxxsrc.Snippet

	record *tablegen.Record
	// hasBadTrait keeps the format from reporting the types that the trait was to give.
	hasBadTrait bool
	conditions  map[*trait.Trait]cxxsrc.Snippet
}

// QualifiedName is the op's class with its namespace.
func (op *Op) QualifiedName() string { return ods.Qualify(op.Namespace, op.ClassName) }

// HasTrait reports whether the op declares the trait with this C++ name.
func (op *Op) HasTrait(cppName string) bool {
	return slices.ContainsFunc(op.Traits, func(t *trait.Trait) bool { return t.CppName == cppName })
}

// InProperties reports whether the op keeps its attributes in Properties, and not in its dictionary.
func (op *Op) InProperties() bool {
	return op.Dialect.UsePropertiesForAttributes || len(op.Properties) > 0
}

// HasOneResult reports whether the op always has exactly one result.
func (op *Op) HasOneResult() bool { return len(op.Results) == 1 && op.Results[0].Arity == ods.Single }

// Var finds an operand, result, attribute, property, region or successor.
func (op *Op) Var(name string) *Var {
	for _, vars := range op.allVars() {
		for _, v := range vars {
			if v.Name == name && name != "" {
				return v
			}
		}
	}
	return nil
}

func (op *Op) allVars() [5][]*Var {
	return [...][]*Var{op.Arguments, op.Results, op.Regions, op.Successors, op.DerivedAttributes}
}

// suggestVar completes a message about a name that the op does not have.
func (op *Op) suggestVar(name string) string {
	var names []string
	for _, vars := range op.allVars() {
		for _, v := range vars {
			names = append(names, v.Name)
		}
	}
	return diag.DidYouMean(name, names)
}

// All returns, in the order of their records' names, the ops whose full names
// match include and do not match exclude. Either may be nil.
func All(m *ods.Model, include, exclude *regexp.Regexp) []*Op {
	var ops []*Op
	for _, rec := range Records(m, include, exclude) {
		ops = append(ops, Read(m, rec))
	}
	checkOpsAreDistinct(m, ops)
	return ops
}

// Records returns the records of the ops that All does.
func Records(m *ods.Model, include, exclude *regexp.Regexp) []*tablegen.Record {
	records := slices.Clone(m.Records.DerivedFrom("Op"))
	slices.SortFunc(records, func(a, b *tablegen.Record) int { return strings.Compare(a.Name(), b.Name()) })
	return slices.DeleteFunc(records, func(rec *tablegen.Record) bool {
		name := opName(m, rec)
		return include != nil && !include.MatchString(name) || exclude != nil && exclude.MatchString(name)
	})
}

func opName(m *ods.Model, rec *tablegen.Record) string {
	name := m.RequiredString(rec, "opName")
	if dialect := ods.Def(rec, "opDialect"); dialect != nil && ods.String(dialect, "name") != "" {
		return ods.String(dialect, "name") + "." + name
	}
	return name
}

// Read reads a record of class Op.
func Read(m *ods.Model, rec *tablegen.Record) *Op { return ods.Once(m, rec, readOp) }

// newOp reads the fields that depend on no other.
func newOp(m *ods.Model, rec *tablegen.Record) *Op {
	return &Op{
		record:                      rec,
		Name:                        opName(m, rec),
		Namespace:                   ods.String(rec, "cppNamespace"),
		ClassName:                   opClassName(rec.Name()),
		Summary:                     ods.String(rec, "summary"),
		Description:                 ods.String(rec, "description"),
		Traits:                      trait.List(m, rec, "traits"),
		HasCustomAssemblyFormat:     ods.Bool(rec, "hasCustomAssemblyFormat"),
		HasVerifier:                 ods.Bool(rec, "hasVerifier"),
		HasRegionVerifier:           ods.Bool(rec, "hasRegionVerifier"),
		HasCanonicalizer:            ods.Bool(rec, "hasCanonicalizer"),
		HasCanonicalizeMethod:       ods.Bool(rec, "hasCanonicalizeMethod"),
		HasFolder:                   ods.Bool(rec, "hasFolder"),
		UseCustomPropertiesEncoding: ods.Bool(rec, "useCustomPropertiesEncoding"),
	}
}

func readOp(m *ods.Model, rec *tablegen.Record) *Op {
	defer m.About("op", rec).End()
	op := newOp(m, rec)
	dialect := ods.Def(rec, "opDialect")
	if dialect == nil {
		m.Report.Errorf(rec.Pos(), "op %s has no dialect", ods.Describe(rec))
		return op
	}
	op.Dialect = m.Dialect(dialect)
	op.collectExtras(m)
	// Each later step relies on the variables, and would only repeat their mistakes.
	if readVars(m, op) && checkOp(m, op) {
		guardConditions(m, op)
		inferResults(m, op)
		op.collectEffects(m)
		readBuilders(m, op)
		readOpFormat(m, op)
	}
	return op
}

// opClassName drops the dialect's prefix from a name such as Toy_AddOp.
func opClassName(recordName string) string {
	if prefix, name, _ := strings.Cut(recordName, "_"); prefix != "" && name != "" {
		return name
	}
	return strings.TrimSuffix(recordName, "_")
}

func (op *Op) collectExtras(m *ods.Model) {
	add := func(declaration, definition cxxsrc.Snippet) {
		if !declaration.IsEmpty() {
			op.ExtraDeclarations = append(op.ExtraDeclarations, declaration)
		}
		if !definition.IsEmpty() {
			op.ExtraDefinitions = append(op.ExtraDefinitions, definition.Expand("cppClass", op.ClassName))
		}
	}
	for _, t := range op.Traits {
		add(t.ExtraDeclaration, t.ExtraDefinition)
	}
	add(m.Snippet(op.record, "extraClassDeclaration"), m.Snippet(op.record, "extraClassDefinition"))
}
