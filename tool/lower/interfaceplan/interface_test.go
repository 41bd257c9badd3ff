package interfaceplan

import (
	"fmt"
	"testing"

	"github.com/rules-ods/rules_ods/tool/lower/internal/lowertest"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/interfaces"
)

const shorthands = `
class M<string name, string fallback = "", dag args = (ins)> : InterfaceMethod<"", "int", name, args, "", fallback>;
class S<string name, string fallback = ""> : StaticInterfaceMethod<"", "int", name, (ins), "", fallback>;
`

// planOf gives the plan of the interface whose record's name is the last.
func planOf(t *testing.T, text string) *Plan {
	t.Helper()
	plans := Of(lowertest.Read(t, shorthands+text, func(m *ods.Model) []*interfaces.Definition { return interfaces.Definitions(m, interfaces.OpInterface) }))
	return plans[len(plans)-1]
}

func withMethods(t *testing.T, methods, more string) *Plan {
	t.Helper()
	return planOf(t, `def I : OpInterface<"I"> { let methods = [`+methods+`]; `+more+` }`)
}

func TestOverloads(t *testing.T) {
	p := withMethods(t, `M<"f">, M<"f", "", (ins "int":$a)>, M<"g", "", (ins "int":$a)>, M<"g", "", (ins "long":$a)>`, "")
	for i, want := range []struct {
		member   string
		overload Overload
	}{{"f", NoOverload}, {"f_1", ByCall}, {"g", NoOverload}, {"g_3", BySignature}} {
		if slot := p.Slots[i]; slot.Member != want.member || slot.External != want.member || slot.Overload != want.overload {
			t.Errorf("slot %d is %+v, want %+v", i, slot, want)
		}
	}
}

func TestSharedDefaults(t *testing.T) {
	for _, c := range []struct {
		methods, more string
		want          bool
	}{
		{`M<"f", "return 1;">`, "", true},
		{`M<"f", "return g;", (ins "int":$g)>, M<"g">`, "", true},
		{`M<"f", "return other.g();">, M<"g">`, "", true},
		{`M<"f">`, "", false},
		{`S<"f", "return 1;">`, "", false},
		{`M<"f", "return $_op.n();">`, "", false},
		{`M<"f", "return ConcreteOp::n;">`, "", false},
		{`M<"f", "static int n; return ++n;">`, "", false},
		{`M<"f", "return g();">, M<"g">`, "", false},
		{`M<"f", "return 1;">, M<"f", "", (ins "int":$a)>`, "", false},
		{`M<"f", "return n;">`, `let extraTraitClassDeclaration = "static constexpr int n = 1;";`, false},
		{`M<"f", "return 1;">`, `let extraSharedClassDeclaration = "int f(int);";`, false},
		{`M<"f", "return 1;">`, `let extraTraitClassDeclaration = "#include <more.inc>";`, false},
		{`M<"f", "return 1;">`, `let extraClassDeclaration = "struct X : Model<int> {};";`, false},
	} {
		if got := withMethods(t, c.methods, c.more).Slots[0].IsShared; got != c.want {
			t.Errorf("%s %s: shared is %v", c.methods, c.more, got)
		}
	}
}

func TestOmissions(t *testing.T) {
	for methods, want := range map[string]Omission{
		`M<"f", "return 1;">`:                          DoesNotCompile,
		`S<"f", "return 1;">`:                          UsesDefault,
		`S<"f", "return g();">, S<"g", "return f();">`: UsesDefault,
		`S<"f">`:                          Aborts,
		`S<"f", "return ConcreteOp::n;">`: Aborts,
		`S<"f", "return g();">, S<"g", "return ConcreteOp::n;">`: Aborts,
	} {
		if got := withMethods(t, methods, "").Slots[0].Omitted; got != want {
			t.Errorf("%s: got %d, want %d", methods, got, want)
		}
	}
}

func TestBases(t *testing.T) {
	const base = `def Base : OpInterface<"Base"> {
		let cppNamespace = "::a";
		let methods = [M<"f", "", (ins "Hidden":$x)>, M<"g", "", (ins "const Scale &":$x)>];
		let extraClassDeclaration = "template <class Param> Gram h(List<Item>, b::Far, Param, int = LIMIT) { return Space::x.Field; }";
	}`
	for namespace, want := range map[string]string{
		"::b":    "[{::a [Gram Item Scale]}]",
		"::ab":   "[{::a [Gram Item Scale]}]",
		"::a":    "[]",
		"::a::b": "[]",
		"b":      "[]",
	} {
		p := planOf(t, base+`def I : OpInterface<"I", [Base]> { let cppNamespace = "`+namespace+`"; let methods = [M<"f", "", (ins "Hidden":$x)>]; }`)
		if got := fmt.Sprint(p.Lenders); got != want {
			t.Errorf("in %s the lenders are %s, want %s", namespace, got, want)
		}
		if b := p.Bases[0]; b.Member != "implBase" || len(b.Inherited) != 1 || b.Inherited[0].Member != "g" {
			t.Errorf("the base is %+v", b)
		}
	}
}
