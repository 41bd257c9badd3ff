package format

import (
	"strconv"
	"strings"
	"testing"
)

// spell writes nodes back as a format.
func spell(nodes []*Node, anchor *Node, separator string) string {
	var parts []string
	for _, n := range nodes {
		text := n.Text
		switch {
		case n.Kind == Literal || n.Kind == Whitespace:
			text = "`" + text + "`"
		case n.Kind == Variable:
			text = "$" + text
		case n.Kind == String:
			text = `"` + strings.NewReplacer(`\`, `\\`, `"`, `\"`).Replace(text) + `"`
		case n.Kind == Group && n.Else != nil:
			text = "(" + spell(n.Then, n.Anchor, " ") + "):(" + spell(n.Else, n.Anchor, " ") + ")?"
		case n.Kind == Group:
			text = "(" + spell(n.Then, n.Anchor, " ") + ")?"
		case n.Clauses != nil:
			var clauses []string
			for _, clause := range n.Clauses {
				clauses = append(clauses, spell(clause, nil, " "))
			}
			text += "(" + strings.Join(clauses, " | ") + ")"
		case n.Name != "":
			text += "<" + n.Name + ">(" + spell(n.Args, nil, ", ") + ")"
		case n.Args != nil:
			text += "(" + spell(n.Args, nil, ", ") + ")"
		}
		if n == anchor {
			text += "^"
		}
		parts = append(parts, text)
	}
	return strings.Join(parts, separator)
}

var goodFormats = []string{
	"",
	"$a `,` `` ` ` `\\n` `->` `...` `a.b$` attr-dict-with-keyword prop-dict",
	"functional-type(operands, results) qualified(type($a)) regions successors",
	`custom<X>($a, ref(type($a)), "f(\"\\\")")`,
	"(`a` $a^ ($b^)?):(`c`)? (`d`):($e^)?",
	"oilist(`a` $a | `b`) struct(params) struct($a, $b)",
}

func TestGoodFormats(t *testing.T) {
	for _, text := range goodFormats {
		nodes, err := Parse(text)
		if got := spell(nodes, nil, " "); err != nil || got != text {
			t.Errorf("%s\nparses as %s, error %v", text, got, err)
		}
	}
}

func TestErrors(t *testing.T) {
	// '@' marks where the error is.
	for marked, want := range map[string]string{
		"$a @`b":                             "unterminated literal",
		`custom<X>(@"a)`:                     "unterminated string",
		"@$1":                                "variable name",
		"$a @;":                              "unexpected character ';'",
		"@`|`":                               "invalid literal",
		"@attr-dcit":                         "did you mean 'attr-dict'",
		"@type($a, $b)":                      "takes 1 argument",
		"type@":                              "expected '('",
		"custom<@>($a)":                      "name of a custom directive",
		"@(`a` $a)?":                         "no anchor",
		"($a^ $b@^)?":                        "only one anchor",
		"($a^) @$b":                          "expected '?'",
		"($a^):@$b":                          "else branch",
		"$a@^":                               "only an optional group",
		"oilist(`a` $a | @$b)":               "starts with a literal",
		"(@)?":                               "expected a literal",
		strings.Repeat("(", MaxDepth) + "@(": "limit of " + strconv.Itoa(MaxDepth),
	} {
		_, err := Parse(strings.Replace(marked, "@", "", 1))
		if err == nil || err.Offset != strings.Index(marked, "@") || !strings.Contains(err.Message, want) {
			t.Errorf("%s: got %v, want %q", marked, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range goodFormats {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		nodes, err := Parse(text)
		if err != nil {
			if err.Offset < 0 || err.Offset > len(text) {
				t.Fatalf("error outside the text: %v", err)
			}
			return
		}
		spelled := spell(nodes, nil, " ")
		again, err := Parse(spelled)
		if err != nil || spell(again, nil, " ") != spelled {
			t.Fatalf("%q does not parse back: %v", spelled, err)
		}
	})
}
