//go:build long

package upstream

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/rules-ods/rules_ods/conformance/cxxapi"
	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

var ourOverlay = sync.OnceValues(func() (string, error) {
	files, err := harness.Ours(GeneratorFlags...).Generate(nil, Rows(GeneratorFlags...)...)
	if err != nil {
		return "", err
	}
	return newOverlay(files)
})

func compile(t *testing.T, o overlay, source string) string {
	t.Helper()
	complaints, err := o.complaints(source)
	if err != nil {
		t.Fatal(err)
	}
	return complaints
}

var errorLine = regexp.MustCompile(`(?m)^\S*/([^/:]+):\S+ (?:fatal )?error: (.*)$`)

// extraErrors returns the errors that a source has with our outputs, and not
// with the installed ones.
func extraErrors(t *testing.T, source string) []string {
	t.Helper()
	ours := compile(t, ourOverlay, source)
	if ours == "" {
		return nil
	}
	reference := compile(t, referenceOverlay, source)
	if reference == "" {
		return []string{ours}
	}
	t.Logf("the reference does not compile either: %s", errorLine.FindString(reference))
	var extra []string
	for _, match := range errorLine.FindAllStringSubmatch(ours, -1) {
		// Two headers that include one generated file redefine whatever is in it.
		includedTwice := regexp.MustCompile(regexp.QuoteMeta(match[1]) + `:\S+ error: redefinition`)
		if !strings.Contains(reference, match[2]) && (!strings.HasPrefix(match[2], "redefinition") || !includedTwice.MatchString(reference)) {
			extra = append(extra, match[0])
		}
	}
	return extra
}

func checkCompiles(t *testing.T, source string) {
	t.Helper()
	if extra := extraErrors(t, source); extra != nil {
		t.Errorf("only with our outputs:\n%.4000s", strings.Join(extra, "\n"))
	}
}

// TestHeadersCompile compiles the installed headers, a directory at a time.
func TestHeadersCompile(t *testing.T) {
	in := installation(t)
	groups := map[string][]string{}
	for _, header := range in.Headers {
		parts := strings.Split(header, "/")
		group := parts[1]
		if group == "Dialect" {
			group = parts[2]
		}
		groups[group] = append(groups[group], header)
	}
	for _, group := range slices.Sorted(maps.Keys(groups)) {
		t.Run(group, func(t *testing.T) {
			t.Parallel()
			together := Include(groups[group]...)
			// A missing include ends the compilation, and would hide the headers after it.
			if !strings.Contains(compile(t, ourOverlay, together), "fatal error") {
				checkCompiles(t, together)
				return
			}
			for _, header := range groups[group] {
				checkCompiles(t, Include(header))
			}
		})
	}
}

func forEachRow(t *testing.T, generatorFlags []string, test func(*testing.T, *Installation, harness.Output)) {
	in := installation(t)
	for _, row := range Rows(generatorFlags...) {
		if in.Declarations(row) == "" {
			t.Logf("not compiled, since no installed header has its declarations: %s", row.Name)
			continue
		}
		t.Run(strings.ReplaceAll(strings.TrimPrefix(row.Name, "mlir/"), "/", "."), func(t *testing.T) {
			t.Parallel()
			test(t, in, row)
		})
	}
}

func TestDefinitionsCompile(t *testing.T) {
	forEachRow(t, []string{"-gen-op-defs", "-gen-dialect-defs", "-gen-enum-defs", "-gen-attrdef-defs", "-gen-typedef-defs"}, func(t *testing.T, in *Installation, row harness.Output) {
		if compile(t, ourOverlay, in.definitions(row, "")) == "" {
			return
		}
		source, err := in.Definitions(row)
		if err != nil {
			t.Fatal(err)
		}
		checkCompiles(t, source)
	})
}

// TestAPI uses each public member of the installed op classes on ours.
func TestAPI(t *testing.T) {
	forEachRow(t, []string{"-gen-op-decls"}, func(t *testing.T, in *Installation, row harness.Output) {
		probe, _ := cxxapi.Probe(cxxapi.Parse(in.Files[row.Name]))
		source := in.Declarations(row) + probe
		checkCompiles(t, source)
	})
}
