package opdef

import (
	"slices"
	"strconv"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/ods"
)

// checkComplete makes sure that the format leaves no part of the op out.
func (r *formatReader) checkComplete() {
	if !r.hasAttrDict {
		r.errorf(0, "the format of op '%s' needs an 'attr-dict'", r.op.Name)
	}
	for _, v := range slices.Concat(r.op.Operands, r.op.Regions, r.op.Successors) {
		if !r.bound[v] && !*r.allFlag(v.Kind) {
			r.errorf(0, "the format leaves out %s; add %s", v.Describe(), spelling(v))
		}
	}
}

// Describe names v in a diagnostic.
func (v *Var) Describe() string {
	if v.Name == "" {
		return v.Kind.String() + " #" + strconv.Itoa(v.Index)
	}
	return v.Kind.String() + " '" + v.Name + "'"
}

// spelling is how a format would refer to v.
func spelling(v *Var) string {
	if v.Name == "" {
		return v.Kind.String() + "s"
	}
	return "$" + v.Name
}

// resolveTypes finds a rule for each type that the format does not spell out.
func (r *formatReader) resolveTypes() {
	fromTraits := r.rulesFromTraits()
	r.Rules = map[*Var]TypeRule{}
	r.InfersResults = !r.AllResultTypes && len(r.op.Results) > 0 && r.firstWithType(r.op.Results) == nil &&
		r.op.HasTrait(InferTypeInterface) && r.op.InferredResults == nil
	for _, v := range slices.Concat(r.op.Results, r.op.Operands) {
		isOperand := v.Kind == OperandVar
		if r.typeBound[v] || isOperand && r.AllOperandTypes || !isOperand && (r.AllResultTypes || r.InfersResults) {
			continue
		}
		// One built type serves a whole group only if the text shows the group's size.
		buildable := !v.Type.BuilderCall.IsEmpty() && (v.Arity == ods.Single || isOperand && !r.AllOperands)
		rule, ok := fromTraits[v]
		if !ok && !buildable && !r.op.hasBadTrait {
			r.errorf(0, "the parser cannot know the type of %s; add type(%s), or a trait or constraint that fixes the type", v.Describe(), spelling(v))
		}
		rule.Target = v
		r.Rules[v] = rule
	}
}

func (r *formatReader) firstWithType(vars []*Var) *Var {
	if i := slices.IndexFunc(vars, r.showsType); i >= 0 {
		return vars[i]
	}
	return nil
}

// showsType reports whether the text gives the type of v.
func (r *formatReader) showsType(v *Var) bool {
	return v != nil && (r.typeBound[v] || v.Kind == AttrVar && r.bound[v])
}

// The types of the elements that fill the shaped type $_self.
const elementTypes = "::llvm::SmallVector<::mlir::Type>(::llvm::cast<::mlir::ShapedType>($_self).getNumElements(), " +
	"::llvm::cast<::mlir::ShapedType>($_self).getElementType())"

// rulesFromTraits derives types from those in the text. A later trait wins.
func (r *formatReader) rulesFromTraits() map[*Var]TypeRule {
	rules := map[*Var]TypeRule{}
	isLoose := false
	follow := func(source *Var, transform cxxsrc.Snippet, targets ...*Var) {
		for _, target := range targets {
			if r.showsType(source) && target != source {
				rules[target] = TypeRule{target, source, transform, isLoose}
			}
		}
	}
	// A list may be empty, so a lone value rather follows another.
	shareType := func(values []*Var) {
		source := r.firstWithType(values)
		follow(source, cxxsrc.Snippet{}, values...)
		if source != nil && source.Arity.IsVariadic() {
			lone := slices.DeleteFunc(slices.Clone(values), func(v *Var) bool { return v.Arity.IsVariadic() })
			follow(r.firstWithType(lone), cxxsrc.Snippet{}, lone...)
		}
	}
	op := r.op
	for _, t := range op.Traits {
		isLoose = t.CppName == SameOperandsAndResultType
		switch rec := t.Record; {
		case rec.IsA("AllTypesMatch"):
			vars := op.varsNamed(ods.Strings(rec, "values"))
			for _, source := range vars {
				follow(source, cxxsrc.Snippet{}, vars...)
			}
		case rec.IsA("TypesMatchWith"):
			follow(op.Var(ods.String(rec, "lhs")), r.model.Snippet(rec, "transformer"), op.Var(ods.String(rec, "rhs")))
		case rec.IsA("ShapedTypeMatchesElementCountAndTypes"):
			follow(op.Var(ods.String(rec, "shaped")), cxxsrc.Plain(elementTypes), op.Var(ods.String(rec, "elements")))
		case rec.Name() == "SameTypeOperands":
			shareType(op.Operands)
		case rec.Name() == "SameOperandsAndResultType":
			shareType(slices.Concat(op.Operands, op.Results))
		}
	}
	return rules
}
