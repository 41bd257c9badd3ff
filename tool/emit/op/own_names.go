package op

import (
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
)

// ownNames are the names that an op's class may declare beyond what ODS
// generates. They hide those of the namespace and of the base classes.
type ownNames struct {
	// A name is true unless it only repeats the default of an interface.
	names map[string]bool
	// any is set if a macro or an #include could declare whatever it likes.
	any bool
	// takesForeignOp is set if a method may have a parameter such as scf::ForOp.
	takesForeignOp bool
}

func (e *emitter) findOwnNames() *ownNames {
	own := &ownNames{names: map[string]bool{}}
	for _, code := range e.ExtraDeclarations {
		own.any = own.any || strings.Contains(code.Text, "#include")
		for name := range cxxsrc.Names(code.Text) {
			own.takesForeignOp = own.takesForeignOp || name.Depth == 1 && name.Qualified && !name.IsScope && strings.HasSuffix(name.Text, "Op")
			if name.Depth == 0 && !name.IsScope {
				own.names[name.Text] = true
				own.any = own.any || looksLikeMacro(name)
			}
		}
	}
	for _, t := range e.Traits {
		for _, method := range t.Declared {
			own.names[method.Name] = true
		}
		for _, method := range t.Inherited {
			if !own.names[method.Name] {
				own.names[method.Name] = false
			}
		}
	}
	return own
}

func looksLikeMacro(name cxxsrc.Name) bool {
	return !name.Qualified && len(name.Text) > 3 && name.Text == strings.ToUpper(name.Text)
}

// mayDeclare reports whether the user could have given the class such a member.
func (e *emitter) mayDeclare(name string) bool {
	if e.ownNames == nil {
		e.ownNames = e.findOwnNames()
	}
	_, declared := e.ownNames.names[name]
	return declared || e.ownNames.any
}

// overrides reports whether the class may have its own version of an interface's
// default method.
func (e *emitter) overrides(name string) bool {
	return e.mayDeclare(name) && (e.ownNames.any || e.ownNames.names[name])
}

// scopeOf places snippets that belong to a reusable constraint or property. They
// need the class only if the op hides a name that they use.
func (e *emitter) scopeOf(snippets ...string) scope {
	if len(e.ExtraDeclarations) == 0 {
		return namespaceScope
	}
	for _, code := range snippets {
		for name := range cxxsrc.Names(code) {
			if !name.Qualified && !cxxsrc.IsKeyword(name.Text) && e.mayDeclare(name.Text) {
				return classScope
			}
		}
	}
	return namespaceScope
}

// isSelfContained reports whether code surely names no member of the op, not even
// an inherited one, and so means the same outside its class.
func (e *emitter) isSelfContained(code string) bool {
	for name := range cxxsrc.Names(code) {
		switch {
		case name.Qualified:
		case cxxsrc.IsKeyword(name.Text):
			if name.Text == "this" {
				return false
			}
		case e.mayDeclare(name.Text) || isGeneratedType(name.Text) || !name.IsScope && !isNeverMember(name.Text):
			return false
		}
	}
	return true
}

func isGeneratedType(name string) bool {
	return name == "Properties" || name == "Adaptor" || name == "FoldAdaptor" || name == "ConcreteOpType"
}

func isNeverMember(name string) bool {
	switch name {
	case "getElementTypeOrSelf", "isa", "cast", "dyn_cast", "size_t",
		"int8_t", "int16_t", "int32_t", "int64_t", "uint8_t", "uint16_t", "uint32_t", "uint64_t":
		return true
	}
	return false
}
