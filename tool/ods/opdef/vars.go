package opdef

import (
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/enum"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// VarKind says which part of an op a Var is.
type VarKind uint8

// The kinds of Var.
const (
	OperandVar VarKind = iota
	ResultVar
	AttrVar
	PropertyVar
	RegionVar
	SuccessorVar
	SegmentsVar // an array in Properties with the size of each operand or result group
)

func (k VarKind) String() string {
	return [...]string{"operand", "result", "attribute", "property", "region", "successor", "property"}[k]
}

// A Var is one named or unnamed part of an op.
type Var struct {
	Kind VarKind
	Name string
	// Accessor is the name as it stands in getters and setters.
	Accessor string
	// Index is the position among the op's variables of its kind.
	Index      int
	Arity      ods.Arity
	Constraint *ods.Constraint
	Type       *ods.Type     // of an operand or result
	Attr       *ods.Attr     // of an attribute
	Property   *ods.Property // of a property
	// Enum is set for an attribute that is, or wraps, an EnumAttrInfo, and for an EnumAttr that the format spells as its bare case.
	Enum *enum.Enum
	// IsKeywordList is set if the format spells those bits as keywords only, and never as a string.
	IsKeywordList bool
	// Sizes is the attribute that splits a VariadicOfVariadic operand.
	Sizes *Var
	// HasBlocks marks a region that a valid op never leaves empty.
	HasBlocks bool
	// IsSizes marks such an attribute, which builders and parsers fill in.
	IsSizes bool

	pos        diag.Pos
	decorators []*tablegen.Record
}

// Getter is the name of the method that reads the variable.
func (v *Var) Getter() string { return "get" + v.Accessor }

// Member is the name of the variable's field in the op's Properties.
func (v *Var) Member() string {
	if cxxsrc.IsKeyword(v.Name) {
		return v.Name + "_"
	}
	return v.Name
}

// TypedStorage is the class through which to ask an attribute for its type.
func (v *Var) TypedStorage() string {
	if v.Attr.StorageType == "::mlir::Attribute" {
		return "::mlir::TypedAttr"
	}
	return v.Attr.StorageType
}

// Vars is a list of variables of one kind.
type Vars []*Var

// VariableLength counts the variables that do not stand for exactly one value.
func (vars Vars) VariableLength() int {
	n := 0
	for _, v := range vars {
		if v.Arity != ods.Single {
			n++
		}
	}
	return n
}

// HasFixedIndex reports whether vars[i] always starts at position i.
func (vars Vars) HasFixedIndex(i int) bool { return vars[:i].VariableLength() == 0 }

func (vars *Vars) add(v *Var) {
	v.Index = len(*vars)
	*vars = append(*vars, v)
}

// readVars reports whether all of the op's variables are well formed.
func readVars(m *ods.Model, op *Op) bool {
	before := m.Report.ErrorCount()
	read := func(field, operator, expected string, classify func(*Var, *tablegen.Record) bool) {
		for _, arg := range m.DagArgs(op.record, field, operator) {
			v := &Var{Name: arg.Name, Accessor: cxxsrc.UpperCamel(arg.Name), pos: ods.FirstPos(arg.NamePos, arg.Pos, op.record.Pos())}
			rec, _ := arg.Value.(*tablegen.Record)
			if rec != nil && rec.IsA("OpVariable") {
				v.decorators, rec = ods.Defs(rec, "decorators"), ods.Def(rec, "constraint")
			}
			if rec == nil || !classify(v, rec) {
				m.Report.Errorf(ods.FirstPos(arg.Pos, v.pos), "expected %s in '%s', not %s", expected, field, ods.DescribeValue(arg.Value))
				continue
			}
			v.Constraint = m.Constraint(rec)
			v.HasBlocks = v.Kind == RegionVar && needsBlocks(v.Constraint.Condition.Text)
		}
	}
	read("arguments", "ins", "a type constraint, an Attr or a Property", func(v *Var, rec *tablegen.Record) bool {
		op.Arguments = append(op.Arguments, v)
		return classifyArgument(m, op, v, rec)
	})
	read("results", "outs", "a type constraint for the result", func(v *Var, rec *tablegen.Record) bool {
		return classifyValue(m, &op.Results, ResultVar, v, rec)
	})
	read("regions", "region", "a Region", func(v *Var, rec *tablegen.Record) bool {
		return classifyBody(&op.Regions, RegionVar, v, rec, "Region")
	})
	read("successors", "successor", "a Successor", func(v *Var, rec *tablegen.Record) bool {
		return classifyBody(&op.Successors, SuccessorVar, v, rec, "Successor")
	})
	readDerivedAttributes(m, op)
	return m.Report.ErrorCount() == before
}

func classifyArgument(m *ods.Model, op *Op, v *Var, rec *tablegen.Record) bool {
	switch {
	case rec.IsA("Attr"):
		v.Kind, v.Attr = AttrVar, m.Attr(rec)
		op.Attributes.add(v)
		if base := v.Attr.Base.Record; base.IsA("EnumAttrInfo") {
			v.Enum = enum.Read(m, base)
		}
	case rec.IsA("Property"):
		v.Kind, v.Property = PropertyVar, m.Property(rec)
		op.Properties.add(v)
	default:
		return classifyValue(m, &op.Operands, OperandVar, v, rec)
	}
	return true
}

func classifyValue(m *ods.Model, vars *Vars, kind VarKind, v *Var, rec *tablegen.Record) bool {
	if !rec.IsA("TypeConstraint") {
		return false
	}
	v.Kind, v.Type = kind, m.Type(rec)
	v.Arity = v.Type.Arity
	vars.add(v)
	return true
}

func classifyBody(vars *Vars, kind VarKind, v *Var, rec *tablegen.Record, class string) bool {
	v.Kind = kind
	if rec.IsA("Variadic" + class) {
		v.Arity = ods.Variadic
	}
	vars.add(v)
	return rec.IsA(class)
}

// needsBlocks knows the conditions of SizedRegion and MinSizedRegion, which a VariadicRegion takes over.
func needsBlocks(condition string) bool {
	function, count, _ := strings.Cut(strings.Trim(condition, "()"), "($_self, ")
	blocks, _ := strconv.Atoi(count)
	return blocks > 0 && (function == "::llvm::hasNItems" || function == "::llvm::hasNItemsOrMore")
}

// readDerivedAttributes finds the fields of the record that hold a DerivedAttr.
func readDerivedAttributes(m *ods.Model, op *Op) {
	index := -1
	for value := range op.record.Values() {
		index++
		if rec, ok := value.(*tablegen.Record); ok && rec.IsA("DerivedAttr") {
			field := op.record.FieldNames()[index]
			op.DerivedAttributes.add(&Var{
				Kind: AttrVar, Name: field, Accessor: cxxsrc.UpperCamel(field),
				Attr: m.Attr(rec), Constraint: m.Constraint(rec), pos: op.record.FieldPos(field),
			})
		}
	}
}
