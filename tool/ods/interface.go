package ods

import "github.com/rules-ods/rules_ods/tool/tablegen"

// An Interface is an op, attribute, type or dialect interface.
type Interface struct {
	Namespace, Name string
	Methods         []*Method
}

// A Method is one method of an interface.
type Method struct {
	Name, ReturnType string
	Params           []Param
	IsStatic         bool
	// Body is the implementation for all classes, and DefaultBody that for
	// classes without their own. Either may be empty.
	Body, DefaultBody string
}

// Interface reads a record of class Interface.
func (m *Model) Interface(rec *tablegen.Record) *Interface {
	return m.interfaces.get(rec, func(rec *tablegen.Record) *Interface {
		iface := &Interface{Namespace: String(rec, "cppNamespace"), Name: String(rec, "cppInterfaceName")}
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
		Params:      m.Params(rec, "arguments"),
		IsStatic:    rec.IsA("StaticInterfaceMethod"),
		Body:        Code(rec, "body"),
		DefaultBody: Code(rec, "defaultBody"),
	}
}
