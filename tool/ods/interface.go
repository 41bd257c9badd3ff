package ods

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// An InterfaceKind says what implements an interface. It is the start of the
// name of the TableGen class.
type InterfaceKind string

// The kinds of interface.
const (
	OpInterface      InterfaceKind = "Op"
	AttrInterface    InterfaceKind = "Attr"
	TypeInterface    InterfaceKind = "Type"
	DialectInterface InterfaceKind = "Dialect"
)

func (k InterfaceKind) class() string { return string(k) + "Interface" }

// An Interface is an op, attribute, type or dialect interface.
type Interface struct {
	// Name is the C++ class, and RecordName the def.
	Namespace, Name, RecordName string
	Description                 string
	Methods                     []*Method

	record *tablegen.Record
}

// QualifiedName is the interface's class with its namespace.
func (i *Interface) QualifiedName() string { return Qualify(i.Namespace, i.Name) }

// A Method is one method of an interface.
type Method struct {
	Name, ReturnType string
	Description      string
	Params           []Param
	IsStatic         bool
	// Body is the implementation for all classes, and DefaultBody that for
	// classes without their own. Either may be empty.
	Body, DefaultBody string

	record *tablegen.Record
}

// Interfaces reads the interfaces of one kind that the main file defines, in the
// order of their records' names.
func (m *Model) Interfaces(kind InterfaceKind) []*Interface {
	var interfaces []*Interface
	for _, rec := range m.definedHere(kind.class()) {
		if !rec.IsA("DeclareInterfaceMethods") {
			interfaces = append(interfaces, m.Interface(rec))
		}
	}
	return interfaces
}

// definedHere lists the main file's defs of a class.
func (m *Model) definedHere(class string) []*tablegen.Record {
	return slices.DeleteFunc(slices.Clone(m.Records.DerivedFrom(class)), func(rec *tablegen.Record) bool {
		return !m.Records.InMainFile(rec.Pos())
	})
}

// Interface reads a record of class Interface.
func (m *Model) Interface(rec *tablegen.Record) *Interface {
	return m.interfaces.get(rec, func(rec *tablegen.Record) *Interface {
		defer m.About("interface", rec).End()
		iface := &Interface{
			Namespace:   String(rec, "cppNamespace"),
			Name:        String(rec, "cppInterfaceName"),
			RecordName:  rec.Name(),
			Description: String(rec, "description"),
			record:      rec,
		}
		for _, method := range Defs(rec, "methods") {
			iface.Methods = append(iface.Methods, m.readMethod(method))
		}
		return iface
	})
}

func (m *Model) readMethod(rec *tablegen.Record) *Method {
	return &Method{
		Name:        String(rec, "name"),
		ReturnType:  String(rec, "returnType"),
		Description: String(rec, "description"),
		Params:      m.Params(rec, "arguments"),
		IsStatic:    rec.IsA("StaticInterfaceMethod"),
		Body:        Code(rec, "body"),
		DefaultBody: Code(rec, "defaultBody"),
		record:      rec,
	}
}
