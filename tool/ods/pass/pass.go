// Package pass is the checked model of the passes that PassBase.td describes.
package pass

import (
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// A Pass is a record of class PassBase.
type Pass struct {
	// Name is the def's, and Argument is what pipelines and command lines call it.
	Name, Argument       string
	Summary, Description string
	BaseClass            string
	// Constructor is the C++ that makes the pass. If it is empty, functions that
	// do so are generated.
	Constructor       cxxsrc.Snippet
	DependentDialects []string
	Options           []Option
	Statistics        []Statistic
	MLIR              *mlir.Profile
}

// An Option is an option of a pass.
type Option struct {
	CppName, Argument, Description string
	// Type is that of one element if IsList is set.
	Type   string
	IsList bool
	// Default and Flags, more arguments of the option's constructor, may be empty.
	Default, Flags cxxsrc.Snippet
}

// A Statistic is a counter of a pass.
type Statistic struct {
	CppName, Name, Description string
}

// MacroSuffix ends the names of the macros that select the pass's parts.
func (p *Pass) MacroSuffix() string { return strings.ToUpper(p.Name) }

// All reads the passes, those of included files too, in the order of their names.
// Summaries and descriptions are as they were written.
func All(m *ods.Model) []*Pass {
	var passes []*Pass
	arguments, macros := map[string]*tablegen.Record{}, m.NewScope("macro")
	for _, rec := range m.Records.DerivedFrom("PassBase") {
		p := read(m, rec)
		macros.Declare("GEN_PASS_DEF_"+p.MacroSuffix(), ods.DefinedAt(rec))
		if first := arguments[p.Argument]; first == nil {
			arguments[p.Argument] = rec
		} else if p.Argument != "" {
			m.Report.Warningf(ods.DefinedAt(rec), "two passes have the argument '%s', so a program aborts if it registers both", p.Argument).
				Notef(ods.DefinedAt(first), "the other is defined here")
		}
		passes = append(passes, p)
	}
	return passes
}

func read(m *ods.Model, rec *tablegen.Record) *Pass {
	defer m.About("pass", rec).End()
	p := &Pass{
		Name:              rec.Name(),
		Argument:          m.RequiredString(rec, "argument"),
		Summary:           ods.String(rec, "summary"),
		Description:       ods.String(rec, "description"),
		BaseClass:         m.RequiredString(rec, "baseClass"),
		Constructor:       m.Snippet(rec, "constructor"),
		DependentDialects: ods.Strings(rec, "dependentDialects"),
		MLIR:              m.MLIR,
	}
	// The name is only ever a part of C++ names, so a keyword will do.
	m.CheckIdentifier(p.Name+"Base", "a pass's class", rec.Pos())
	members, arguments := m.NewScope("C++ name"), m.NewScope("option")
	member := func(rec *tablegen.Record, what string) string {
		name := ods.Code(rec, "cppName")
		m.CheckIdentifier(name, what, rec.Pos())
		members.Declare(name, rec.Pos())
		if isGeneratedMember(name) {
			m.Report.Errorf(rec.Pos(), "the base class of every pass has a member '%s'; choose another name for %s", name, what)
		}
		return name
	}
	for _, def := range ods.Defs(rec, "options") {
		name := p.Name + "." + ods.Code(def, "cppName")
		option := Option{
			CppName:     member(def, "an option's variable"),
			Argument:    ods.String(def, "argument"),
			Description: ods.String(def, "description"),
			Type:        ods.Code(def, "type"),
			IsList:      def.IsA("ListOption"),
			Default:     m.Snippet(def, "defaultValue").Of(name),
			Flags:       m.Snippet(def, "additionalOptFlags").Of(name),
		}
		if option.Argument != "" {
			arguments.Declare(option.Argument, def.Pos())
		}
		if option.Type == "" {
			m.Report.Errorf(def.Pos(), "option '%s' needs a C++ type", option.Argument)
		}
		p.Options = append(p.Options, option)
	}
	for _, def := range ods.Defs(rec, "statistics") {
		p.Statistics = append(p.Statistics, Statistic{member(def, "a statistic's variable"), ods.String(def, "name"), ods.String(def, "description")})
	}
	return p
}

func isGeneratedMember(name string) bool {
	switch name {
	case "Base", "DerivedT", "classof", "clonePass", "getArgument", "getArgumentName", "getDependentDialects", "getDescription", "getName", "getPassName":
		return true
	}
	return false
}
