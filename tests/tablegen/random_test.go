package tablegen_test

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tool/tablegen"
)

const programCount = 250

// Random programs mix the language's features in ways that no one would write,
// which is where the order of evaluation shows: in the anonymous records.
func TestRandomPrograms(t *testing.T) {
	accepted := 0
	for seed := range programCount {
		t.Run(strconv.Itoa(seed), func(t *testing.T) {
			text := randomProgram(uint64(seed))
			defer func() {
				if t.Failed() {
					t.Log(text)
				}
			}()
			path := writeFile(t, filepath.Join(t.TempDir(), "random.td"), text)
			opts := tablegen.Options{AllowUnusedTemplateArgs: true}
			// The reference ignores a default that waits in !isa or !foldl; we use it.
			if refusal, _ := reference(t, path, "--null-backend", opts); strings.Contains(refusal, "value not specified") {
				return
			}
			if compare(t, path, opts) == "" {
				accepted++
			}
		})
	}
	if accepted < programCount*3/4 {
		t.Errorf("only %d of %d programs are valid", accepted, programCount)
	}
}

const prelude = `def op;
class Base<int n, string s = "s" # n> { int num = n; string text = s; }
class Marked { bit marked = 1; }
class Pair<Base a, list<Base> more = [Base<a.num>]> : Base<!add(a.num, !size(more))>, Marked { list<Base> rest = more; }
def one : Base<1>;
def two : Pair<one>;
`

// forms lists the expressions of each type. $type stands for an operand, and
// @type for the name of a new variable, which is in scope in the last operand.
var forms = map[string][]string{
	"int": {"0", "1", "7", "!add($int, $int)", "!mul($int, 3, $int)", "!and($int, $int)", "!or($int, $int)", "!size($ints)",
		"!size($string)", "!if($bit, $int, $int)", "!cast<Base>($Base).num", "!foldl($int, $bases, @int, @Base, !add($int, 1))",
		"!cond($bit: $int, $bit: $int, true: $int)", "!head(!listconcat($ints, [4]))", "!cast<int>($nibble)", "!size($dag)",
		"!isa<Pair>($Base)", "!find($string, $string)", "!not($bit)", "Base<$int>.num"},
	"bit": {"!eq(1, 1)", "!eq(0, 1)", "!lt($int, $int)", "!eq($string, $string)", "!ne($Base, $Base)", "!cast<bit>(!empty($bases))",
		`!match($string, "^s")`},
	"nibble": {"0b0101", "0b1100", "{$bit, 0, $bit, 1}", "!if($bit, $nibble, $nibble)", "!cast<bits<4>>(!and($int, 15))"},
	"string": {`"a"`, `""`, "[{c}]", "!strconcat($string, $string, $string)", "!strconcat($string # !add($int, 0), $string)",
		`!interleave($strings, "-")`, `!interleave($ints, $string)`, "!cast<string>($Base)", "!cast<Base>($Base).text", "!toupper($string)",
		`!subst("a", $string, $string)`, "!if($bit, $string, $string)", "!substr($string, 0, 2)",
		"!foldl($string, $strings, @string, @string, $string)"},
	"Base": {"one", "two", "Base<1>", "Base<$int>", "Base<$int, $string>", "Base<s = $string, n = $int>", "Pair<$Base>",
		"Pair<$Base, $bases>", "!if($bit, $Base, $Base)", "!head(!listconcat([$Base]<Base>, $bases))", `!cast<Base>("one")`},
	"ints": {"[]<int>", "[1, 2]", "[$int, $int]", "!range(!and($int, 3))", "!foreach(@Base, $bases, $int)",
		"!filter(@int, $ints, $bit)", "!listremove($ints, $ints)", "!listflatten([$ints, $ints])", "[$int, 5, $int][2, 0...1]"},
	"strings": {"[]<string>", `["x"]`, "[$string, $string]", "!foreach(@int, $ints, $string)", "!listsplat($string, 2)"},
	"bases": {"[]<Base>", "[one, two]", "[$Base]", "[$Base, $Base]", "!foreach(@int, $ints, $Base)", "!listconcat($bases, $bases)",
		"!filter(@Base, $bases, $bit)", "!tail([one, $Base])", "!if($bit, $bases, $bases)"},
	"dag": {"(op)", "(op 1)", "(op $Base:$$x, $int, $dag)", "!con($dag, $dag)", "!dag(op, $bases, ?)",
		"!setdagarg((op 1, $string), 0, $Base)"},
}

var (
	typeNames   = []string{"int", "int", "bit", "nibble", "string", "Base", "Base", "ints", "strings", "bases", "dag"}
	placeholder = regexp.MustCompile(`\$\$|[$@]\w+`)
	spellTypes  = strings.NewReplacer("nibble", "bits<4>", "ints", "list<int>", "strings", "list<string>", "bases", "list<Base>")
)

type typedName struct{ typ, name string }

// callable is a class or a multiclass.
type callable struct {
	name           string
	params, fields []typedName
	required       int
}

type generator struct {
	*rand.Rand
	strings.Builder
	names                 int
	scope                 []typedName
	classes, multiclasses []callable
}

func pick[T any](g *generator, from []T) T { return from[g.IntN(len(from))] }

func (g *generator) printf(format string, args ...any) { fmt.Fprintf(&g.Builder, format, args...) }

func (g *generator) newName(prefix string) string {
	g.names++
	return prefix + strconv.Itoa(g.names)
}

func (g *generator) value(typ string, depth int) string {
	visible := slices.DeleteFunc(slices.Clone(g.scope), func(v typedName) bool { return v.typ != typ })
	switch {
	case len(visible) > 0 && (depth == 0 || g.IntN(3) == 0):
		return pick(g, visible).name
	case depth == 0:
		return pick(g, forms[typ][:2])
	case typ == "Base" && len(g.classes) > 0 && g.IntN(4) == 0:
		return g.call(pick(g, g.classes), depth-1)
	}
	form, outer := pick(g, forms[typ]), g.scope
	operandsLeft := strings.Count(form, "$")
	var declared []typedName
	defer func() { g.scope = outer }()
	return placeholder.ReplaceAllStringFunc(form, func(hole string) string {
		if hole == "$$" {
			return "$"
		} else if hole[0] == '@' {
			declared = append(declared, typedName{hole[1:], g.newName("i")})
			return declared[len(declared)-1].name
		}
		if operandsLeft--; operandsLeft == 0 {
			g.scope = slices.Concat(outer, declared, declared)
		}
		return g.value(hole[1:], depth-1)
	})
}

func (g *generator) call(c callable, depth int) string {
	var args []string
	for _, p := range c.params[:c.required+g.IntN(len(c.params)-c.required+1)] {
		args = append(args, g.value(p.typ, depth))
	}
	return c.name + "<" + strings.Join(args, ", ") + ">"
}

func (g *generator) declare(prefix string, initialize bool) typedName {
	v := typedName{pick(g, typeNames), g.newName(prefix)}
	if g.printf("%s %s", spellTypes.Replace(v.typ), v.name); initialize {
		g.printf(" = %s", g.value(v.typ, 2))
	}
	g.scope = append(g.scope, v)
	return v
}

func (g *generator) heading(keyword string) callable {
	c := callable{name: g.newName("T"), required: g.IntN(3)}
	g.printf("%s %s", keyword, c.name)
	separator := "<"
	for i := range 1 + g.IntN(3) {
		g.printf("%s", separator)
		c.params, separator = append(c.params, g.declare("p", i >= c.required)), ", "
	}
	g.printf(">")
	c.required = min(c.required, len(c.params))
	return c
}

// recordBody returns the fields that the record has beyond Base's.
func (g *generator) recordBody() (fields []typedName) {
	if len(g.classes) > 0 && g.IntN(4) > 0 {
		parent := pick(g, g.classes)
		g.printf(" : %s {\n", g.call(parent, 2))
		fields = slices.Clone(parent.fields)
	} else {
		g.printf(" : Base<%s> {\n", g.value("int", 2))
	}
	// A field uses only earlier ones, so that there are no cycles.
	for _, f := range fields {
		if g.IntN(4) == 0 {
			g.printf("  let %s = %s;\n", f.name, g.value(f.typ, 2))
		}
		g.scope = append(g.scope, f)
	}
	for range g.IntN(4) {
		if g.printf("  "); g.IntN(5) == 0 {
			g.defvar()
			continue
		}
		fields = append(fields, g.declare("f", true))
		g.printf(";\n")
	}
	g.printf("}\n")
	return fields
}

func (g *generator) defvar() {
	v := typedName{pick(g, typeNames), g.newName("v")}
	g.printf("defvar %s = %s;\n", v.name, g.value(v.typ, 2))
	g.scope = append(g.scope, v)
}

// statement writes one that makes records, whose names end with the variables of the loops around it.
func (g *generator) statement(depth int, suffix string) {
	outer := g.scope
	defer func() { g.scope = outer }()
	switch choice := g.IntN(8); {
	case choice == 0 && depth > 0:
		index := g.newName("k")
		g.printf("foreach %s = !range(!and(%s, 3)) in {\n", index, g.value("int", 1))
		g.scope = append(g.scope, typedName{"int", index})
		g.defvar()
		g.statement(depth-1, suffix+` # "_" # `+index)
		g.printf("}\n")
	case choice == 1 && depth > 0:
		g.printf("if %s then {\n", g.value("bit", 2))
		g.statement(depth-1, suffix)
		g.printf("} else ")
		g.statement(depth-1, suffix)
	case choice == 2 && depth > 0:
		g.printf("let text = %s in ", g.value("string", 2))
		g.statement(depth-1, suffix)
	case choice <= 4 && len(g.multiclasses) > 0:
		g.printf("defm %s%s : %s%s;\n", g.newName("M"), suffix, g.call(pick(g, g.multiclasses), 2), pick(g, []string{"", "", ", " + g.mixin()}))
	case choice == 5:
		g.printf("def")
		g.recordBody()
	default:
		g.printf("def %s%s", g.newName("D"), suffix)
		g.recordBody()
	}
}

const mixinCount = 40

func (g *generator) mixin() string {
	return fmt.Sprintf("Mixin%d<%s>", g.IntN(mixinCount), g.value("int", 1))
}

func randomProgram(seed uint64) string {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0))}
	g.printf(prelude)
	for i := range mixinCount {
		g.printf("class Mixin%d<int m> { Base mixed = Base<m>; } ", i)
	}
	g.printf("\n")
	for range 12 {
		globals := g.scope
		switch g.IntN(8) {
		case 0, 1, 2:
			class := g.heading("class")
			class.fields = g.recordBody()
			g.classes, g.scope = append(g.classes, class), globals
		case 3:
			multiclass := g.heading("multiclass")
			g.scope = append(g.scope, typedName{"string", "NAME"})
			g.printf(" {\n")
			g.statement(2, "")
			g.statement(2, "")
			g.printf("}\n")
			g.multiclasses, g.scope = append(g.multiclasses, multiclass), globals
		case 4:
			g.defvar()
		default:
			g.statement(2, "")
		}
	}
	return g.String()
}
