package ods

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// A Property describes a plain C++ value that an op holds. Properties.td
// documents the placeholders of each snippet.
type Property struct {
	*Constraint
	StorageType, InterfaceType               string
	ConvertFromStorage, AssignToStorage      cxxsrc.Snippet
	ConvertToAttribute, ConvertFromAttribute cxxsrc.Snippet
	Parser, OptionalParser, Printer          cxxsrc.Snippet
	ReadFromBytecode, WriteToBytecode        cxxsrc.Snippet
	Hash                                     cxxsrc.Snippet
	DefaultValue                             cxxsrc.Snippet
	InitialStorage                           cxxsrc.Snippet // the default, in the storage type
	IsUnit                                   bool
	// HasDefaultParser is set if Parser is that of the class Property, which calls FieldParser.
	HasDefaultParser bool
	// HasOtherInteger is set if it is, or may wrap, an IntProp that MLIR cannot convert to an attribute.
	HasOtherInteger bool
}

// bareNames mends the snippets of ArrayProp and StringProp, which compile only inside namespace mlir.
var bareNames = strings.NewReplacer(
	"::StringRef val;", "::StringRef val;", "StringRef val;\n", "::llvm::StringRef val;\n",
	"::SmallVector<", "::SmallVector<", "SmallVector<::mlir::Attribute> elems;", "::llvm::SmallVector<::mlir::Attribute> elems;")

var convertedTypes = []string{"bool", "int8_t", "uint8_t", "int32_t", "int64_t", "std::string"}

// innermost gives the T of A<B<T>>.
func innermost(cppType string) string {
	return strings.TrimRight(cppType[strings.LastIndexByte(cppType, '<')+1:], "> ")
}

// Property reads a record of class Property.
func (m *Model) Property(rec *tablegen.Record) *Property {
	return m.properties.get(rec, func(rec *tablegen.Record) *Property {
		p := &Property{
			Constraint:           m.Constraint(rec),
			StorageType:          Code(rec, "storageType"),
			InterfaceType:        Code(rec, "interfaceType"),
			ConvertFromStorage:   m.Snippet(rec, "convertFromStorage"),
			AssignToStorage:      m.Snippet(rec, "assignToStorage"),
			ConvertToAttribute:   m.Snippet(rec, "convertToAttribute"),
			ConvertFromAttribute: m.Snippet(rec, "convertFromAttribute"),
			Parser:               m.Snippet(rec, "parser"),
			OptionalParser:       m.Snippet(rec, "optionalParser"),
			Printer:              m.Snippet(rec, "printer"),
			ReadFromBytecode:     m.Snippet(rec, "readFromMlirBytecode"),
			WriteToBytecode:      m.Snippet(rec, "writeToMlirBytecode"),
			Hash:                 m.Snippet(rec, "hashProperty"),
			DefaultValue:         m.Snippet(rec, "defaultValue"),
			IsUnit:               rec.Name() == "UnitProp",
			HasDefaultParser:     m.Inherits(rec, "Property", "parser"),
		}
		p.ConvertToAttribute, p.ReadFromBytecode = p.ConvertToAttribute.Map(bareNames.Replace), p.ReadFromBytecode.Map(bareNames.Replace)
		p.HasOtherInteger = (rec.IsA("IntProp") || rec.IsA("ArrayProp") || rec.IsA("OptionalProp")) && !slices.Contains(convertedTypes, innermost(p.StorageType))
		p.InitialStorage = m.Snippet(rec, "storageTypeValueOverride").Or(p.DefaultValue)
		if base := Def(rec, "baseProperty"); base != nil && m.descend(rec) {
			p.IsUnit, p.HasOtherInteger = m.Property(base).IsUnit, m.Property(base).HasOtherInteger
			p.HasDefaultParser = p.HasDefaultParser || m.Property(base).HasDefaultParser && m.Property(base).Parser.Text == p.Parser.Text
			m.ascend()
		}
		return p
	})
}
