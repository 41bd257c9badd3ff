package defplan

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tool/lower/internal/lowertest"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/attrtype"
)

const parameterTypes = `
defvar Five = DefaultValuedParameter<"int", "5">;
defvar Ints = ArrayRefParameter<"int">;
defvar MaybeType = OptionalParameter<"::mlir::Type">;
def Own : OptionalParameter<"int"> { let parser = "parseOwn($_parser)"; }
def Bits : I32BitEnum<"Bits", "", [I32BitEnumCaseBit<"u", 0>]> { let separator = ", "; }
`

// planOf plans an attribute with the parameters, and more of its body.
func planOf(t *testing.T, parameters, body string) *Plan {
	t.Helper()
	text := fmt.Sprintf(`%s def A : AttrDef<D, "A"> { let mnemonic = "a"; let parameters = (ins %s); %s }`, parameterTypes, parameters, body)
	return Of(lowertest.Read(t, text, func(m *ods.Model) []*attrtype.Def { return attrtype.Select(m, attrtype.Attribute, "", "") }))[0]
}

var opNames = map[Op]string{
	IsMLIRsList: "isList", RequiresText: "requiresText", HasKnownParser: "hasKnownParser", CanStart: "canStart", Overlaps: "overlaps",
	CanTry: "canTry", ReadsAsElement: "readsAsElement", LookingAt: "lookingAt", TakesEarly: "takesEarly", LookingAtKey: "lookingAtKey",
	FindsNoValue: "findsNo", FindsValue: "finds", IsNotDefault: "differs", IsEmpty: "isEmpty", IsPrintable: "isPrintable", IsPrinted: "isPrinted",
	NextIs: "nextIs", StartsWith: "startsWith", WouldTakeText: "wouldTake", IsOtherClass: "isOtherClass", Fits: "fits",
}

func nameOf(n *Node) string {
	switch n.Kind {
	case attrtype.Value:
		return n.Parameter.Name
	case attrtype.Group:
		return "group^" + nameOf(n.anchor())
	case attrtype.List:
		return "params"
	case attrtype.Struct:
		return "struct"
	default:
		return "'" + n.Text + "'"
	}
}

// A describer writes a plan down, a line for each decision that is not the usual one.
type describer struct {
	all   []*Node
	lines []string
}

func flatten(nodes []*Node) (all []*Node) {
	for _, n := range nodes {
		all = slices.Concat(all, []*Node{n}, flatten(n.Members), flatten(n.Then), flatten(n.Else))
	}
	return all
}

func (d *describer) cond(c *Cond) string {
	var args []string
	for _, arg := range c.Args {
		if args = append(args, d.cond(arg)); len(arg.Args) > 1 {
			args[len(args)-1] = "(" + args[len(args)-1] + ")"
		}
	}
	switch {
	case c == Always || c == Never:
		return fmt.Sprint(c == Always)
	case c.Op == All:
		return strings.Join(args, " & ")
	case c.Op == Any:
		return strings.Join(args, " | ")
	case c.Op == Negation:
		return "!" + args[0]
	case c.Op == IsNotDefault:
		args = []string{c.Parameter.Name}
	case c.Op == NextIs:
		args = []string{"end"}
		for _, n := range d.all {
			if n.Step == c.Step && n.Kind != attrtype.List {
				args[0] = nameOf(n)
			}
		}
	default:
		for _, n := range []*Node{c.Node, c.Other} {
			if n != nil && c.Op != TakesEarly {
				args = append(args, nameOf(n))
			}
		}
		if c.Text != "" {
			args = append(args, "'"+c.Text+"'")
		}
		if c.Starts != 0 {
			args = append(args, c.Starts.Spell(""))
		}
	}
	return opNames[c.Op] + "(" + strings.Join(args, ", ") + ")"
}

func (d *describer) node(name string, n *Node) {
	when := func(what string, c, usual *Cond) {
		if c != nil && c != usual {
			d.lines = append(d.lines, name+" "+what+" if "+d.cond(c))
		}
	}
	is := func(what string, holds bool) {
		if holds {
			d.lines = append(d.lines, name+" "+what)
		}
	}
	when("is parsed", n.ParseIf, Always)
	when("is printed", n.PrintIf, Always)
	is("prints its default", n.MayPrintDefault && n.HasText == Always)
	is("prints __absent__", n.MayPrintDefault && n.HasText != Always)
	is("may print __empty__", n.MayBeEmpty)
	when("stops", n.StopIf, Never)
	when("prints __end__", n.EndMarkIf, Never)
	for _, given := range n.GivesBack {
		when("gives back "+nameOf(given.Value), given.When, nil)
	}
	when("prints its type", n.TypeSuffixIf, Never)
	is("shares the colon", n.SharesColon)
	is("may be held", n.HoldsText)
	is("may need a space", n.MayNeedSpace)
}

func describe(s *Syntax) []string {
	d := describer{all: flatten(s.Nodes)}
	for _, n := range d.all {
		d.node(nameOf(n), n)
	}
	if s.With != nil {
		for _, n := range s.With.Members {
			d.node("__with__ "+nameOf(n), n)
		}
	}
	return d.lines
}
