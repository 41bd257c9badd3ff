package opplan

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

// Storage says where an op keeps its attributes, properties and segment sizes.
type Storage struct {
	// InProperties is set if they are members of the op's Properties, and not
	// entries of its attribute dictionary.
	InProperties bool
	// Fields are in the order of the bytecode: attributes by name, then
	// properties, then segment sizes.
	Fields opdef.Vars
	// The fields with the size of each group, if the op has them. Where the
	// dialect turns properties off, they are attributes.
	OperandSizes, ResultSizes *opdef.Var
	// AttrNames are the attributes that the op registers with its name.
	AttrNames opdef.Vars
}

// HasStruct reports whether the op has a Properties struct with members.
func (s *Storage) HasStruct() bool { return s.InProperties && len(s.Fields) > 0 }

// IsEmpty reports whether the op has EmptyProperties for its Properties.
func (s *Storage) IsEmpty() bool { return s.InProperties && len(s.Fields) == 0 }

// LegacySizesIndex gives the field before which bytecode older than version 6
// holds segment sizes, which it knew as an attribute with the given name.
func (s *Storage) LegacySizesIndex(legacyName string) int {
	n := 0
	for _, v := range s.AttrNames {
		if v.Kind == opdef.AttrVar && v.Name < legacyName {
			n++
		}
	}
	return n
}

// Index is a variable's place among the fields or, if it is none, among the op's others of its kind.
func (s *Storage) Index(v *opdef.Var) int {
	if v.Attr != nil || v.Property != nil || v.Kind == opdef.SegmentsVar {
		return slices.Index(s.Fields, v)
	}
	return v.Index
}

// StorageOf lays out the fields of an op.
func StorageOf(op *opdef.Op) (s Storage) {
	s.InProperties = op.InProperties()
	s.AttrNames = slices.Concat(op.Attributes, op.DerivedAttributes)
	var arrays opdef.Vars
	addSizes := func(trait, name string) *opdef.Var {
		if !op.HasTrait(trait) {
			return nil
		}
		v := &opdef.Var{Kind: opdef.SegmentsVar, Name: name, Accessor: cxxsrc.UpperCamel(name), Constraint: &ods.Constraint{}}
		if op.Dialect.UsePropertiesForAttributes {
			arrays = append(arrays, v)
		} else {
			v.Kind, v.Attr = opdef.AttrVar, &ods.Attr{Constraint: v.Constraint, StorageType: "::mlir::DenseI32ArrayAttr"}
			s.AttrNames = append(s.AttrNames, v)
		}
		return v
	}
	s.OperandSizes = addSizes(opdef.OperandSegments, "operandSegmentSizes")
	s.ResultSizes = addSizes(opdef.ResultSegments, "resultSegmentSizes")

	slices.SortFunc(s.AttrNames, func(a, b *opdef.Var) int { return strings.Compare(a.Name, b.Name) })
	for _, v := range slices.Concat(s.AttrNames, op.Properties, arrays) {
		if v.Kind != opdef.AttrVar || !v.Attr.IsDerived {
			s.Fields = append(s.Fields, v)
		}
	}
	// mlir-tblgen registers the name of the operands' array, and not the results'.
	if s.OperandSizes != nil && s.OperandSizes.Kind == opdef.SegmentsVar {
		s.AttrNames = append(s.AttrNames, s.OperandSizes)
	}
	return s
}
