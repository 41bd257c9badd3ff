// Command tabulate writes the table of MLIR's classes, files, dialects and pass
// groups that the Gazelle extension ships. Its arguments are the include
// directories of the supported versions of MLIR.
package main

import (
	"cmp"
	"errors"
	"flag"
	"io/fs"
	"log"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/gazelle/internal/cxx"
	"github.com/rules-ods/rules_ods/gazelle/internal/upstream"
	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/tablegen"
	"github.com/rules-ods/rules_ods/tool/tablegen/syntax"
)

// rootClasses are those whose defs the generators look for.
var rootClasses = map[string]upstream.Kind{
	"Op": upstream.Op, "Dialect": upstream.Dialect, "TypeDef": upstream.Type, "AttrDef": upstream.Attr,
	"EnumInfo": upstream.Enum, "OpInterface": upstream.OpInterface, "TypeInterface": upstream.TypeInterface,
	"AttrInterface": upstream.AttrInterface, "DialectInterface": upstream.DialectInterface,
	"PassBase": upstream.Pass, "Pattern": upstream.Pattern,
	"TypeConstraint": upstream.TypeConstraint, "AttrConstraint": upstream.AttrConstraint,
	"DialectAttributes": upstream.Bytecode, "DialectTypes": upstream.Bytecode,
}

func main() {
	log.SetFlags(0)
	log.SetPrefix("tabulate: ")
	output := flag.String("o", "mlir.tsv", "the file to write")
	flag.Parse()
	table, err := tabulate(flag.Args()...)
	if err == nil {
		err = os.WriteFile(*output, []byte(table), 0o666)
	}
	if err != nil {
		log.Fatal(err)
	}
}

type tabulator struct {
	includeDir string
	// classes and includes are those that each .td file has in its own text.
	classes, includes map[string][]string
	// rows are keyed by their first two columns.
	rows map[string]row
}

type row struct {
	kinds   upstream.Kind
	files   []string
	dialect string
}

func tabulate(includeDirs ...string) (string, error) {
	if len(includeDirs) == 0 {
		return "", errors.New("name the include directory of each version of MLIR")
	}
	rows := map[string]row{}
	for _, dir := range includeDirs {
		t := tabulator{dir, map[string][]string{}, map[string][]string{}, map[string]row{}}
		if err := fs.WalkDir(os.DirFS(dir), "mlir", t.read); err != nil {
			return "", err
		}
		for _, file := range slices.Sorted(maps.Keys(t.includes)) {
			t.evaluate(file)
		}
		for key, r := range t.rows {
			rows[key] = rows[key].union(r)
		}
	}
	text := "# Written by tabulate from the files of each supported MLIR. Columns: what, name, kinds, files, dialect.\n"
	for _, key := range slices.Sorted(maps.Keys(rows)) {
		r := rows[key]
		columns := []string{key, strings.Join(r.kinds.Names(), " "), strings.Join(r.files, " "), r.dialect}
		text += strings.TrimRight(strings.Join(columns, "\t"), "\t") + "\n"
	}
	return text, nil
}

// union keeps the first dialect.
func (r row) union(other row) row {
	for _, file := range other.files {
		if !slices.Contains(r.files, file) {
			r.files = append(r.files, file)
		}
	}
	return row{r.kinds | other.kinds, r.files, cmp.Or(r.dialect, other.dialect)}
}

// add keeps the first row for a name.
func (t tabulator) add(what, name string, kinds upstream.Kind, files []string, dialect string) {
	if _, has := t.rows[what+"\t"+name]; !has {
		t.rows[what+"\t"+name] = row{kinds, files, dialect}
	}
}

func (t tabulator) read(file string, _ fs.DirEntry, err error) error {
	isHeader := cxx.IsHeader(file) || strings.HasSuffix(file, "Passes.h.inc")
	if err != nil || !isHeader && !strings.HasSuffix(file, ".td") {
		return err
	}
	data, err := os.ReadFile(filepath.Join(t.includeDir, file))
	if err != nil {
		return err
	}
	if isHeader {
		for _, group := range cxx.Scan(string(data)).PassGroups {
			if group.Declared && group.Name != "" {
				t.add("passes", group.Name, 0, nil, "")
			}
		}
		return nil
	}
	tree := syntax.ParseFile(diag.NewFileSet().AddFile(file, syntax.Decode(string(data)), 0), nil, new(diag.Report))
	t.includes[file] = nil
	for _, include := range tree.Includes {
		// A few files name a neighbour without its directory.
		if !strings.Contains(include.Path, "/") {
			include.Path = filepath.Join(filepath.Dir(file), include.Path)
		}
		t.includes[file] = append(t.includes[file], include.Path)
	}
	syntax.Walk(tree.Stmts, func(stmt syntax.Stmt) bool {
		if class, ok := stmt.(*syntax.Class); ok {
			t.classes[file] = append(t.classes[file], class.Name.Text)
		}
		return true
	})
	return nil
}

// evaluate adds no classes for a fragment; those come with the files that include it.
func (t tabulator) evaluate(file string) {
	whole := filepath.Join(t.includeDir, file)
	options := tablegen.Options{IncludeDirs: []string{t.includeDir, filepath.Dir(whole)}}
	records := tablegen.Load(diag.NewFileSet(), whole, options, new(diag.Report))
	if records == nil {
		t.add("file", file, 0, t.includes[file], "")
		return
	}
	var kinds upstream.Kind
	for class, kind := range rootClasses {
		if kind&upstream.MainFileOnly == 0 && len(records.DerivedFrom(class)) > 0 {
			kinds |= kind
		}
	}
	t.add("file", file, kinds, t.includes[file], "")
	for _, dialect := range records.DerivedFrom("Dialect") {
		t.add("dialect", dialect.Name(), 0, nil, dialectName(dialect))
	}
	for _, read := range records.Files() {
		included, _ := filepath.Rel(t.includeDir, read)
		for _, name := range t.classes[included] {
			t.addClass(records.Class(name), included)
		}
	}
}

func (t tabulator) addClass(class *tablegen.Record, file string) {
	// DeclareOpInterfaceMethods and its like derive from an interface's class, and define none.
	if class.IsA("DeclareInterfaceMethods") {
		t.add("class", class.Name(), 0, []string{file}, "")
		return
	}
	kinds := rootClasses[class.Name()]
	for _, super := range class.Superclasses() {
		kinds |= rootClasses[super.Name()]
	}
	dialect := ""
	for _, field := range []string{"dialect", "opDialect"} {
		if fixed, ok := class.Value(field).(*tablegen.Record); ok && kinds&upstream.InDialect != 0 {
			dialect = dialectName(fixed)
		}
	}
	if kinds != 0 {
		t.add("class", class.Name(), kinds, []string{file}, dialect)
	}
}

func dialectName(dialect *tablegen.Record) string {
	if name, ok := dialect.Value("name").(*tablegen.String); ok {
		return name.Text
	}
	return ""
}
