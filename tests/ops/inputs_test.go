package ops_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
	"github.com/rules-ods/rules_ods/tests/internal/mutate"
)

const (
	tokenEditsPerCase = 40
	pairsPerOp        = 25
)

// scope holds the values that each case may use.
var scope = []mutate.Value{
	{Name: "%i", Type: "i32"}, {Name: "%j", Type: "i32"}, {Name: "%f", Type: "f32"}, {Name: "%g", Type: "f32"},
	{Name: "%l", Type: "i64"}, {Name: "%b", Type: "i1"}, {Name: "%x", Type: "index"},
	{Name: "%t", Type: "tensor<2xi32>"}, {Name: "%m", Type: "memref<4xi32>"},
	{Name: "%box", Type: "!t.box<1>"}, {Name: "%token", Type: "!t.token"},
}

// inScope puts a case in a region whose arguments are the scope.
func inScope(ir string) string {
	var arguments []string
	for _, value := range scope {
		arguments = append(arguments, value.Name+": "+value.Type)
	}
	return fmt.Sprintf("\"x.scope\"() ({ ^entry(%s):\n%s\n}) : () -> ()", strings.Join(arguments, ", "), ir)
}

// printedScope is the scope under the names that MLIR prints.
func printedScope() []mutate.Value {
	printed := slices.Clone(scope)
	for i := range printed {
		printed[i].Name = fmt.Sprint("%arg", i)
	}
	return printed
}

// cases splits a file into cases: a line, and the indented lines after it.
func (f family) cases(text string) []string {
	var all []string
	for line := range strings.Lines(text) {
		switch line = strings.TrimRight(line, "\n"); {
		case strings.HasPrefix(line, " "):
			all[len(all)-1] += "\n" + line
		case f.plain && strings.HasSuffix(line, "// not plain"):
		case line != "" && !strings.HasPrefix(line, "//"):
			all = append(all, strings.TrimSuffix(line, " // not plain"))
		}
	}
	return all
}

func inputs(kind string, texts []string, wrap func(string) string) []harness.Input {
	var all []harness.Input
	seen := map[string]bool{}
	for _, text := range texts {
		if !seen[text] {
			seen[text] = true
			all = append(all, harness.Input{Name: fmt.Sprint(kind, len(all)), IR: wrap(text)})
		}
	}
	return all
}

// MLIR's own parser crashes on an array of a type that has no width.
var arrayOfIndex = regexp.MustCompile(`array\s*<\s*index\b`)

// mutants returns variants of the valid cases, given what the reference made of them.
func mutants(valid []string, results []harness.Result, seed uint64) (token, structural []harness.Input) {
	var tokenTexts, structuralTexts []string
	for i, ir := range valid {
		random := rand.New(rand.NewPCG(seed, uint64(i)))
		// A custom parser must also cope with inherent attributes in its dictionaries.
		var phrases []string
		for _, op := range mutate.FindOps(results[i].Text("generic"), "t") {
			structuralTexts = append(structuralTexts, op.Structure(printedScope(), random, pairsPerOp)...)
			for _, attribute := range slices.Concat(op.Properties, op.Attributes) {
				for _, value := range []string{attribute.Value, "7 : i7"} {
					phrases = append(phrases, fmt.Sprintf("{%s = %s}", attribute.Name, value))
				}
			}
		}
		for _, value := range scope[:3] {
			phrases = append(phrases, ", "+value.Name, ", "+value.Type)
		}
		tokenTexts = append(tokenTexts, mutate.Tokens(ir, phrases, random, tokenEditsPerCase)...)
	}
	tokenTexts = slices.DeleteFunc(tokenTexts, arrayOfIndex.MatchString)
	return inputs("token", tokenTexts, inScope), inputs("structural", structuralTexts, strings.TrimSpace)
}
