package interfaceplan

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/interfaces"
)

// needsModelsFirst reports whether a snippet in a class or trait may need a model
// to be complete, as it does to derive from one.
func needsModelsFirst(definitions []*interfaces.Definition) bool {
	namesModel := func(code cxxsrc.Snippet) bool {
		if strings.Contains(code.Text, "Model") {
			for name := range cxxsrc.Names(code.Text) {
				if name.Text == "Model" || name.Text == "FallbackModel" || name.Text == "ExternalModel" {
					return true
				}
			}
		}
		return false
	}
	return slices.ContainsFunc(definitions, func(d *interfaces.Definition) bool {
		return slices.ContainsFunc([]cxxsrc.Snippet{d.ExtraDeclaration, d.ExtraSharedDeclaration, d.ExtraTraitDeclaration, d.ExtraClassOf}, namesModel)
	})
}

// shareDefaults finds the defaults that do the same for every class.
//
// Most methods of a large interface have one such as "return false;", which most
// classes keep. Those classes' Concepts all point at one function, where each would
// otherwise instantiate the default and a model's method that calls it.
func (p *Plan) shareDefaults() {
	extras := p.ExtraTraitDeclaration.Text + "\n" + p.ExtraSharedDeclaration.Text
	if strings.Contains(extras, "#include") {
		return
	}
	// These may mean something else, or nothing, outside the trait of one class.
	perClass := map[string]bool{
		"this": true, "static": true, "thread_local": true, "verifyTrait": true, "verifyRegionTrait": true,
		p.Concrete: true, p.Name + "Trait": true,
	}
	namesakes := map[string]int{}
	for _, method := range p.Methods {
		perClass[method.Name] = true
		namesakes[method.Name]++
	}
	for name := range cxxsrc.Names(extras) {
		if !name.Qualified && !name.IsScope && !cxxsrc.IsKeyword(name.Text) {
			perClass[name.Text] = true
			if name.Depth == 0 {
				namesakes[name.Text]++ // it may be an overload
			}
		}
	}
	for _, slot := range p.Slots {
		body := slot.DefaultBody.Text
		slot.IsShared = !slot.IsStatic && slot.Body.IsEmpty() && body != "" && !strings.Contains(body, "$") && namesakes[slot.Name] == 1
		for name := range cxxsrc.Names(body) {
			isParam := func(p ods.Param) bool { return p.Name == name.Text }
			if !slot.IsShared || !name.Qualified && perClass[name.Text] && !slices.ContainsFunc(slot.Params, isParam) {
				slot.IsShared = false
				break
			}
		}
	}
}

// Shared lists the slots that have IsShared.
func (p *Plan) Shared() []*Slot {
	return slices.DeleteFunc(slices.Clone(p.Slots), func(slot *Slot) bool { return !slot.IsShared })
}

func (p *Plan) planOmissions() {
	for _, slot := range p.Slots {
		if slot.IsStatic && slot.External == slot.Member {
			if slot.Omitted = UsesDefault; slot.DefaultBody.IsEmpty() || p.mayNeedClass(slot.DefaultBody.Text, map[*Slot]bool{}) {
				slot.Omitted = Aborts
			}
		}
	}
}

// mayNeedClass reports whether a default, or another that it names, may use the implementing class.
func (p *Plan) mayNeedClass(body string, seen map[*Slot]bool) bool {
	for name := range cxxsrc.Names(body) {
		if name.Text == p.Concrete || name.Text == "ConcreteEntity" {
			return true
		}
		for _, other := range p.Slots {
			if other.Name == name.Text && !seen[other] {
				if seen[other] = true; p.mayNeedClass(other.DefaultBody.Text, seen) {
					return true
				}
			}
		}
	}
	return false
}
