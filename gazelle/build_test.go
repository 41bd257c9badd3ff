package gazelle

import (
	"path"
	"slices"
	"strings"
	"testing"

	bzl "github.com/bazelbuild/buildtools/build"
)

// build is what a set of BUILD files declares. It shares no code with the extension.
type build struct {
	// outputs holds each rule that makes a file.
	outputs map[string][]generated
	// targets holds the labels that each target names, spelled "pkg:name".
	targets map[string][]string
	aliases map[string]bool
}

type generated struct{ target, src, flags string }

func absolute(pkg, text string) string {
	if rest, isAbsolute := strings.CutPrefix(text, "//"); isAbsolute || strings.HasPrefix(text, "@") {
		return rest
	}
	return pkg + ":" + strings.TrimPrefix(text, ":")
}

func pathOf(label string) string { return strings.TrimPrefix(strings.Replace(label, ":", "/", 1), "/") }

func readBuild(t testing.TB, files tree) build {
	t.Helper()
	b := build{outputs: map[string][]generated{}, targets: map[string][]string{}, aliases: map[string]bool{}}
	for name, text := range files {
		f, err := bzl.ParseBuild(name, []byte(text))
		if err != nil {
			t.Fatal(err)
		}
		pkg := strings.TrimPrefix(path.Dir(name), ".")
		for _, r := range f.Rules("") {
			if r.AttrString("name") == "" {
				continue
			}
			target := absolute(pkg, r.Name())
			if b.targets[target] != nil {
				t.Errorf("two targets are called %s", target)
			}
			b.targets[target] = []string{}
			deps := append(r.AttrStrings("deps"), r.AttrString("actual"))
			for _, stmt := range f.Stmt {
				if assignment, ok := stmt.(*bzl.AssignExpr); ok && bzl.FormatString(assignment.LHS) == r.AttrLiteral("deps") {
					deps = bzl.Strings(assignment.RHS)
				}
			}
			b.aliases[target] = r.Kind() == "alias"
			for _, dep := range deps {
				if dep != "" && dep[0] != '@' {
					b.targets[target] = append(b.targets[target], absolute(pkg, dep))
				}
			}
			add := func(out, flags bzl.Expr) {
				file, words := path.Join(pkg, out.(*bzl.StringExpr).Value), bzl.Strings(flags)
				if text, isText := flags.(*bzl.StringExpr); isText {
					words = strings.Fields(text.Value)
				}
				src := pathOf(absolute(pkg, r.AttrString("src")+r.AttrString("td_file")))
				b.outputs[file] = append(b.outputs[file], generated{target, src, strings.Join(words, " ")})
			}
			for _, outs := range []bzl.Expr{r.Attr("outs"), r.Attr("tbl_outs")} {
				bzl.Walk(&bzl.ListExpr{List: slices.DeleteFunc([]bzl.Expr{outs}, func(e bzl.Expr) bool { return e == nil })}, func(e bzl.Expr, _ []bzl.Expr) {
					switch e := e.(type) {
					case *bzl.KeyValueExpr:
						add(e.Key, e.Value)
					case *bzl.TupleExpr:
						if _, isSingle := e.List[1].(*bzl.StringExpr); isSingle {
							add(e.List[1], e.List[0])
						}
					}
				})
			}
		}
	}
	return b
}

// reaches reports whether a target depends on another, directly or through aliases.
func (b build) reaches(from, to string) bool {
	return slices.ContainsFunc(b.targets[from], func(dep string) bool { return dep == to || b.aliases[dep] && b.reaches(dep, to) })
}

func expectOutputsStay(t *testing.T, before, after build) {
	t.Helper()
	for file, was := range before.outputs {
		if now := after.outputs[file]; !slices.Equal(now, was) {
			t.Errorf("%s was made by %v, and now by %v", file, was, now)
		}
	}
}
