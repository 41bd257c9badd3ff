package consumer

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/bazelbuild/buildtools/build"
)

// attributeDocs returns the doc of each attr.*() that a .bzl file gives a name.
func attributeDocs(file *build.File) map[string]string {
	docs := map[string]string{}
	build.Walk(file, func(expr build.Expr, _ []build.Expr) {
		entry, ok := expr.(*build.KeyValueExpr)
		if !ok {
			return
		}
		if call, ok := entry.Value.(*build.CallExpr); ok {
			if doc := file.Rule(call).Attr("doc"); doc != nil {
				docs[concatenation(entry.Key)] = concatenation(doc)
			}
		}
	})
	return docs
}

func concatenation(expr build.Expr) (text string) {
	build.Walk(expr, func(part build.Expr, _ []build.Expr) {
		if literal, ok := part.(*build.StringExpr); ok {
			text += literal.Value
		}
	})
	return text
}

// macroDocs returns the Args of a macro's docstring, but for its name.
func macroDocs(file *build.File, macro string) map[string]string {
	docs := map[string]string{}
	for _, statement := range file.Stmt {
		if def, ok := statement.(*build.DefStmt); ok && def.Name == macro {
			for _, arg := range regexp.MustCompile(`(?m)^ {6}(\w+): (.*)`).FindAllStringSubmatch(concatenation(def.Body[0]), -1) {
				docs[arg[1]] = arg[2]
			}
		}
	}
	delete(docs, "name")
	return docs
}

func TestRuleReference(t *testing.T) {
	parse := func(name string) *build.File {
		return must(build.ParseBzl(name, []byte(readFile(t, checkout, "rules/private", name))))(t)
	}
	opLibrary, tdLibrary := parse("op_library.bzl"), attributeDocs(parse("td_library.bzl"))
	opAttributes := attributeDocs(opLibrary)
	maps.Copy(opAttributes, macroDocs(opLibrary, "op_library"))
	maps.Copy(opAttributes, attributeDocs(parse("td_info.bzl")))
	maps.Copy(tdLibrary, attributeDocs(parse("td_info.bzl")))

	manual := readFile(t, checkout, "docs/rules.md")
	for rule, docs := range map[string]map[string]string{
		"op_library":       opAttributes,
		"td_library":       tdLibrary,
		"installed_mlir":   attributeDocs(parse("installed_mlir.bzl")),
		"llvm_interop":     attributeDocs(parse("llvm_interop.bzl")),
		"llvm_with_odsgen": attributeDocs(parse("llvm_with_odsgen.bzl")),
		"ods_toolchain":    attributeDocs(parse("toolchain.bzl")),
	} {
		table := fmt.Sprintf("| Attribute of `%s` | Meaning |\n| --- | --- |\n", rule)
		for _, name := range slices.Sorted(maps.Keys(docs)) {
			table += fmt.Sprintf("| `%s` | %s |\n", name, docs[name])
		}
		if !strings.Contains(manual, table+"\n") {
			t.Errorf("docs/rules.md should have this table:\n%s", table)
		}
	}
}
