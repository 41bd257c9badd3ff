// Package interfaces reads and checks the records of op, attribute, type and dialect interfaces.
package interfaces

import (
	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// A Kind says what implements an interface. It is the start of the
// name of the TableGen class.
type Kind string

// The kinds of interface.
const (
	OpInterface      Kind = "Op"
	AttrInterface    Kind = "Attr"
	TypeInterface    Kind = "Type"
	DialectInterface Kind = "Dialect"
)

// Class is the TableGen class of the kind.
func (k Kind) Class() string { return string(k) + "Interface" }

// An Interface is an op, attribute, type or dialect interface.
type Interface struct {
	// Name is the C++ class, and RecordName the def.
	Namespace, Name, RecordName string
	Description                 string
	Methods                     []*Method

	record *tablegen.Record
}

// Record is the def.
func (i *Interface) Record() *tablegen.Record { return i.record }

// QualifiedName is the interface's class with its namespace.
func (i *Interface) QualifiedName() string { return ods.Qualify(i.Namespace, i.Name) }

// A Method is one method of an interface.
type Method struct {
	Name, ReturnType string
	Description      string
	Params           []ods.Param
	IsStatic         bool
	// These are for a dialect interface.
	IsPureVirtual, IsOnlyDeclared bool
	// Body is the implementation for all classes, and DefaultBody that for
	// classes without their own. Either may be empty.
	Body, DefaultBody cxxsrc.Snippet

	record *tablegen.Record
}

// All reads the interfaces of one kind that the main file defines, in the
// order of their records' names.
func All(m *ods.Model, kind Kind) []*Interface {
	var interfaces []*Interface
	for _, rec := range m.DefinedHere(kind.Class()) {
		if !rec.IsA("DeclareInterfaceMethods") {
			interfaces = append(interfaces, Read(m, rec))
		}
	}
	return interfaces
}

// Read reads a record of class Interface.
func Read(m *ods.Model, rec *tablegen.Record) *Interface {
	return ods.Once(m, rec, func(m *ods.Model, rec *tablegen.Record) *Interface {
		defer m.About("interface", rec).End()
		iface := &Interface{
			Namespace:   ods.String(rec, "cppNamespace"),
			Name:        ods.String(rec, "cppInterfaceName"),
			RecordName:  rec.Name(),
			Description: ods.String(rec, "description"),
			record:      rec,
		}
		for _, method := range ods.Defs(rec, "methods") {
			iface.Methods = append(iface.Methods, readMethod(m, iface.Name, method))
		}
		return iface
	})
}

func readMethod(m *ods.Model, owner string, rec *tablegen.Record) *Method {
	name := owner + "." + ods.String(rec, "name")
	return &Method{
		Name:           ods.String(rec, "name"),
		ReturnType:     ods.String(rec, "returnType"),
		Description:    ods.String(rec, "description"),
		Params:         m.Params(rec, "arguments"),
		IsStatic:       rec.IsA("StaticInterfaceMethod"),
		IsPureVirtual:  rec.IsA("PureVirtualInterfaceMethod") && m.MLIR.Has(mlir.PureVirtualMethods),
		IsOnlyDeclared: rec.IsA("InterfaceMethodDeclaration") && m.MLIR.Has(mlir.PureVirtualMethods),
		Body:           m.Snippet(rec, "body").Of(name),
		DefaultBody:    m.Snippet(rec, "defaultBody").Of(name),
		record:         rec,
	}
}
