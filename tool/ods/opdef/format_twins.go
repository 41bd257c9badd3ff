package opdef

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/ods"
)

// No parser can help a format that prints two different ops alike. To find such
// twins, we sketch the text of small ops and compare. Refusing a format that
// works would be worse than missing one that does not, so the search is only for
// ops whose every rule we know, and errs towards telling texts apart.

// maxSketches bounds the search for one op. The ops with the fewest parts come first.
const maxSketches = 400

func (r *formatReader) checkReadsBack() {
	if r.failed || r.op.HasVerifier || r.op.HasRegionVerifier || r.Grammar == nil && !r.hasPassenger || !r.op.hasOnlyKnownRules() {
		return
	}
	search := twinSearch{formatReader: r, free: r.freeVars()}
	has := func(match func(*Element) bool) bool { return r.first(match) != nil }
	fillers := []string{"..."}
	if has((*Element).isAnyAttr) || has((*Element).isArray) && has(func(e *Element) bool { return e.Kind == LiteralElement && e.Text == "[" }) {
		fillers = append(fillers, "", "1", typeToken, dictToken, `"text"`, "@name")
	}
	if has(func(e *Element) bool {
		return e.isAnyAttr() || e.Var != nil && e.Var.Kind == AttrVar && sampleOf(e) == dictToken
	}) {
		if has(func(e *Element) bool { return e.Kind == AttrDictElement && !e.WithKeyword }) {
			search.free = append(search.free, otherAttrs)
		}
		if r.HasPropDict && !r.alwaysHasProperties(r.op) {
			search.free = append(search.free, otherProperties)
		}
	}
	for _, filler := range fillers {
		if first, second := search.find(filler); first != nil {
			search.report(r.model.Report.Errorf, first, second, "is")
			return
		}
	}
	if first, second := search.doubtful[0], search.doubtful[1]; first != nil {
		search.report(r.model.Report.Warningf, first, second, "is, as far as the parser can tell,")
	}
	if s := search.lossy; s != nil {
		v := s.lost(search.free)
		r.model.Report.Warningf(r.posOf(v), "an op with only %s loses %s when it is printed; give it a group of its own, or verify that there is no such op",
			s.describe(search.free), v.Describe())
	}
}

type twinSearch struct {
	*formatReader
	free []*Var
	// The first ops that only their constraints may tell apart, and the first with a part that is not printed.
	doubtful [2]*sketch
	lossy    *sketch
}

// find gives two ops that surely print alike, or nil.
func (t *twinSearch) find(filler string) (first, second *sketch) {
	byText := map[string][]*sketch{}
	queue := []map[*Var]int{{}}
	for _, v := range t.free {
		queue[0][v] = 0
	}
	for i := 0; i < len(queue); i++ {
		s := &sketch{counts: queue[i], filler: filler}
		if len(queue) < maxSketches {
			queue = append(queue, t.op.largerCounts(s.counts, t.free)...)
		}
		if s.print(t.op, t.Elements); s.lost(t.free) != nil {
			t.lossy = cmp.Or(t.lossy, s)
			continue
		}
		text := s.String()
		for _, twin := range byText[text] {
			if slices.EqualFunc(s.tokens, twin.tokens, surelyAlike) {
				return twin, s
			}
			if t.doubtful[0] == nil && slices.EqualFunc(s.tokens, twin.tokens, func(a, b token) bool { return a.element == b.element }) {
				t.doubtful = [2]*sketch{twin, s}
			}
		}
		byText[text] = append(byText[text], s)
	}
	return nil, nil
}

func (t *twinSearch) report(reportf func(diag.Pos, string, ...any) *diag.Diagnostic, first, second *sketch, verb string) {
	differs := t.free[slices.IndexFunc(t.free, func(v *Var) bool { return first.counts[v] != second.counts[v] })]
	reportf(t.posOf(differs), "ambiguous format: '%s%s' %s the text of an op with %s, and of one with %s",
		t.op.Name, first, verb, first.describe(t.free), second.describe(t.free)).Notef(0, "add a literal that tells them apart")
}

// lost gives a variable that the op has and its text does not show, or nil.
func (s *sketch) lost(free []*Var) *Var {
	if i := slices.IndexFunc(free, func(v *Var) bool {
		return s.counts[v] > 0 && v != otherAttrs && v != otherProperties && !slices.Contains(s.shown, v)
	}); i >= 0 {
		return free[i]
	}
	return nil
}

// hasOnlyKnownRules reports whether no trait or constraint could tie the op's parts together.
func (op *Op) hasOnlyKnownRules() bool {
	for _, t := range op.Traits {
		switch strings.TrimPrefix(t.CppName, TraitNamespace) {
		case "AttrSizedOperandSegments", "AttrSizedResultSegments", "SameVariadicOperandSize", "SameVariadicResultSize",
			"AlwaysSpeculatableImplTrait", "HasRecursiveMemoryEffects", "IsTerminator", "NoTerminator", "IsIsolatedFromAbove", "IsCommutative",
			"::mlir::ConditionallySpeculatable::Trait", "::mlir::MemoryEffectOpInterface::Trait", "::mlir::OpAsmOpInterface::Trait":
		default:
			if t.CppName != InferTypeInterface || op.InferredResults == nil {
				return false
			}
		}
	}
	return !slices.ContainsFunc(op.Arguments, func(v *Var) bool {
		return v.Arity == ods.VariadicOfVariadic || strings.Count(v.Constraint.Condition.Text, "$") > strings.Count(v.Constraint.Condition.Text, "$_self")
	})
}

// freeVars lists the variables whose number of values shows only where we can see it.
func (r *formatReader) freeVars() (free []*Var) {
	var triggers, hidden []*Var
	for _, top := range r.Elements {
		top.walk(func(e *Element) bool {
			switch {
			case e.Kind == CustomElement:
				for _, arg := range e.Args {
					arg.walk(func(e *Element) bool {
						if e.Kind == VarElement || e.Kind == AllElement {
							hidden = append(hidden, r.op.varsOf(e)...)
						}
						return true
					})
				}
			case e.Kind == GroupElement:
				triggers = append(triggers, e.Anchor.Triggers()...)
			case e.Kind == ClauseElement:
				triggers = append(triggers, e.Triggers()...)
			case e.Var != nil && !slices.Contains(free, e.Var):
				free = append(free, e.Var)
			}
			return true
		})
	}
	return slices.DeleteFunc(free, func(v *Var) bool {
		isTied := func(other *Var) bool { return other.Arity != ods.Single && r.op.areSameSize(v, other) }
		switch {
		case slices.Contains(hidden, v) || slices.ContainsFunc(hidden, isTied) || !v.CanBeAbsent() || v.Kind == PropertyVar:
			return true
		case v.Kind == AttrVar:
			return v.Attr.HasDefault() && !slices.Contains(triggers, v)
		case v.Kind == RegionVar && v.Arity == ods.Single:
			return !slices.Contains(triggers, v) || !v.Constraint.AlwaysHolds()
		}
		// Then a dictionary has the sizes of the groups.
		return v.Kind == OperandVar && r.AllOperands || v.Kind == ResultVar && r.AllResultTypes
	})
}

// largerCounts gives the ops with one more value, such that each op comes up once.
func (op *Op) largerCounts(counts map[*Var]int, free []*Var) (larger []map[*Var]int) {
	for i, v := range slices.Backward(free) {
		isTied := func(other *Var) bool { return other == v || op.areSameSize(v, other) }
		if slices.ContainsFunc(free[:i], isTied) {
			continue
		}
		next, fits := maps.Clone(counts), true
		for _, other := range free {
			if isTied(other) {
				next[other]++
				fits = fits && (next[other] == 1 || next[other] == 2 && other.Arity == ods.Variadic)
			}
		}
		if fits {
			larger = append(larger, next)
		}
		if counts[v] > 0 {
			break
		}
	}
	slices.Reverse(larger)
	return larger
}

// surelyAlike reports whether two tokens with the same sample have a text in common.
func surelyAlike(a, b token) bool {
	x, y := a.value, b.value
	switch {
	case x == nil || y == nil || x == y:
		return a == b
	case x.Attr != nil && y.Attr != nil:
		isConfined := func(a *ods.Attr) bool {
			return a.Condition.Text != a.Base.Condition.Text || !strings.HasSuffix(a.Base.Summary, " attribute")
		}
		if x.isPlainInteger() && y.isPlainInteger() && !isConfined(x.Attr) && !isConfined(y.Attr) {
			return true
		}
		return x.Attr.Condition.Text == y.Attr.Condition.Text && x.Attr.DefaultValue.Text == y.Attr.DefaultValue.Text
	case x.Attr != nil || y.Attr != nil:
		return false
	}
	return a.text == operandToken || x.Constraint.Condition.Text == y.Constraint.Condition.Text || x.Constraint.AlwaysHolds() || y.Constraint.AlwaysHolds()
}

// describe lists the optional parts that the sketched op has.
func (s *sketch) describe(free []*Var) string {
	var parts []string
	for _, v := range free {
		if n := s.counts[v]; n > 0 && v.Arity == ods.Variadic {
			parts = append(parts, fmt.Sprintf("%d in '%s'", n, v.Name))
		} else if n > 0 {
			parts = append(parts, "'"+v.Name+"'")
		}
	}
	if parts == nil {
		return "no optional part"
	}
	return strings.Join(parts, " and ")
}

// first finds an element at any depth, or gives nil.
func (r *formatReader) first(match func(*Element) bool) (found *Element) {
	(&Element{Kind: GroupElement, Then: r.Elements}).walk(func(e *Element) bool {
		if found == nil && match(e) {
			found = e
		}
		return found == nil
	})
	return found
}

func (r *formatReader) posOf(v *Var) diag.Pos {
	return ods.TextPos(r.op.record, "assemblyFormat", r.first(func(e *Element) bool { return e.Var == v }).offset)
}
