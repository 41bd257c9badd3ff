package ods

import (
	"cmp"

	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// A Property describes a plain C++ value that an op holds. Properties.td
// documents the placeholders of each snippet.
type Property struct {
	*Constraint
	StorageType, InterfaceType               string
	ConvertFromStorage, AssignToStorage      string
	ConvertToAttribute, ConvertFromAttribute string
	Parser, OptionalParser, Printer          string
	ReadFromBytecode, WriteToBytecode        string
	Hash                                     string
	DefaultValue                             string
	InitialStorage                           string // the default, in the storage type
	IsUnit                                   bool
}

// Property reads a record of class Property or PropConstraint.
func (m *Model) Property(rec *tablegen.Record) *Property {
	return m.properties.get(rec, func(rec *tablegen.Record) *Property {
		p := &Property{
			Constraint:           m.Constraint(rec),
			StorageType:          Code(rec, "storageType"),
			InterfaceType:        Code(rec, "interfaceType"),
			ConvertFromStorage:   Code(rec, "convertFromStorage"),
			AssignToStorage:      Code(rec, "assignToStorage"),
			ConvertToAttribute:   Code(rec, "convertToAttribute"),
			ConvertFromAttribute: Code(rec, "convertFromAttribute"),
			Parser:               Code(rec, "parser"),
			OptionalParser:       Code(rec, "optionalParser"),
			Printer:              Code(rec, "printer"),
			ReadFromBytecode:     Code(rec, "readFromMlirBytecode"),
			WriteToBytecode:      Code(rec, "writeToMlirBytecode"),
			Hash:                 Code(rec, "hashProperty"),
			DefaultValue:         Code(rec, "defaultValue"),
			IsUnit:               rec.Name() == "UnitProp",
		}
		p.InitialStorage = cmp.Or(Code(rec, "storageTypeValueOverride"), p.DefaultValue)
		if base := Def(rec, "baseProperty"); base != nil && m.descend(rec) {
			p.IsUnit = m.Property(base).IsUnit
			m.ascend()
		}
		return p
	})
}
