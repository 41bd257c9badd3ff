package td

import (
	"regexp"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/gazelle/internal/cxx"
	"github.com/rules-ods/rules_ods/gazelle/internal/upstream"
	"github.com/rules-ods/rules_ods/gazelle/internal/workspace"
	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/tablegen/syntax"
)

// summary is the little that is kept of a file's syntax tree.
type summary struct {
	declarations map[string]*declaration
	defs         []*declaration
	// uses are the names that its values and parent lists mention.
	uses []use
}

// use is the first mention of a name.
type use struct {
	name string
	pos  diag.Pos
}

// declaration is a class, def, multiclass, defm, defvar or defset. A multiclass
// has the parents of all its defs, so that a defm of it has all their kinds.
type declaration struct {
	file    *File
	pos     diag.Pos
	name    string
	params  []parameter
	parents []parent
	fields  fields
	// instantiates are the classes written in place among its parents' arguments.
	instantiates []string
	value        value    // of a defvar
	macros       []string // those that were defined when a def was read
	ancestry     *ancestry
}

// fields are those that decide what is generated.
type fields struct{ name, dialect, cppFunctionName value }

type parameter struct {
	name     string
	fallback value
}

type parent struct {
	class string
	args  []value
}

// value is an identifier or a string. Anything else is the zero value.
type value struct{ name, text string }

type problem struct{ position, message string }

// directivePattern finds the macros that a file tests and defines.
var directivePattern = regexp.MustCompile(`^#(ifn?def|define)[ \t]+(\w+)`)

// read parses f with no macro defined, and again with those that it tests but
// does not define, so as to see both branches of each condition.
func (f *File) read(w *workspace.Workspace) {
	text, err := w.ReadText(f.Path)
	if err != nil {
		f.State, f.problems = Broken, []problem{{f.Path, err.Error()}}
		return
	}
	if workspace.IsPDLL(f.Path) {
		f.readPDLL(text)
		return
	}
	f.IsLitTest = strings.Contains(text, "// RUN:")
	files := diag.NewFileSet()
	source := files.AddFile(f.Path, text, 0)
	var report diag.Report
	tree := syntax.ParseFile(source, nil, &report)
	for _, d := range report.Diagnostics() {
		if d.Severity == diag.Error {
			f.State, f.problems = Broken, append(f.problems, problem{files.Position(d.Pos).String(), d.Message})
		}
	}
	for _, include := range tree.Includes {
		f.Includes = append(f.Includes, &Include{Path: include.Path, Position: files.Position(include.Pos).String(), Conditional: include.Skipped, pos: include.Pos})
	}
	s := summarizer{file: f, used: map[*syntax.Name]diag.Pos{}, seen: map[diag.Pos]bool{}}
	f.declarations = map[string]*declaration{}
	s.statements(tree.Stmts, fields{}, nil)
	var tested []string
	tested, f.Defines = macrosIn(text)
	for _, s.macros = range macroSets(tested) {
		branch := syntax.ParseFile(source, s.macros, new(diag.Report))
		s.statements(branch.Stmts, fields{}, nil)
		for _, read := range branch.Includes {
			for _, include := range f.Includes {
				if include.pos == read.Pos && include.Conditional && !read.Skipped && include.Macros == nil {
					include.Macros = s.macros
				}
			}
		}
	}
	for name, pos := range s.used {
		if pos != 0 {
			f.uses = append(f.uses, use{name.Text, pos})
		}
	}
}

// readPDLL needs no parser: PDLL spells includes, comments and strings as C++ does.
func (f *File) readPDLL(text string) {
	for _, include := range cxx.AllIncludes(text) {
		f.Includes = append(f.Includes, &Include{Path: include.Path, Position: include.Position(f.Path)})
	}
	if cxx.Mentions(text, map[string]bool{"Pattern": true}) {
		f.Kinds, f.Records = upstream.Pattern, []Record{{Name: "populateGeneratedPDLLPatterns", Kinds: upstream.Pattern}}
	}
}

// macrosIn returns the macros that a file only tests, and those that it defines.
func macrosIn(text string) (tested, defined []string) {
	for line := range strings.Lines(text) {
		if line = strings.TrimLeft(line, " \t"); !strings.HasPrefix(line, "#") {
			continue
		}
		if match := directivePattern.FindStringSubmatch(line); match != nil && match[1] == "define" {
			defined = append(defined, strings.Clone(match[2]))
		} else if match != nil {
			tested = append(tested, strings.Clone(match[2]))
		}
	}
	slices.Sort(defined)
	tested = slices.DeleteFunc(tested, func(macro string) bool {
		_, isDefined := slices.BinarySearch(defined, macro)
		return isDefined
	})
	return slices.Compact(slices.Sorted(slices.Values(tested))), defined
}

// maxSingleMacros bounds how often a file is parsed.
const maxSingleMacros = 16

// macroSets returns each macro alone, which shows what a record needs, and then all together.
func macroSets(macros []string) [][]string {
	var sets [][]string
	for i := range min(len(macros), maxSingleMacros) {
		sets = append(sets, macros[i:i+1])
	}
	if len(macros) > 1 {
		sets = append(sets, macros)
	}
	return sets
}

type summarizer struct {
	file   *File
	macros []string
	// used holds first mentions, and zero for the names of fields and template parameters.
	used map[*syntax.Name]diag.Pos
	// seen holds the defs of the first parse.
	seen map[diag.Pos]bool
}

// statements takes the fields that enclosing lets set, and the enclosing multiclass, if any.
func (s *summarizer) statements(stmts []syntax.Stmt, outer fields, multiclass *declaration) {
	syntax.Walk(stmts, func(stmt syntax.Stmt) bool {
		switch stmt := stmt.(type) {
		case *syntax.Class:
			d := s.record(stmt.Params, stmt.Parents, stmt.Body, outer)
			if len(stmt.Parents) > 0 || s.file.declarations[stmt.Name.Text] == nil {
				s.declare(stmt.Name, d)
			}
		case *syntax.Def:
			s.def(stmt.Pos, stmt.Name, s.record(nil, stmt.Parents, stmt.Body, outer), multiclass)
		case *syntax.Defm:
			s.def(stmt.Pos, nil, s.record(nil, stmt.Parents, nil, outer), multiclass)
		case *syntax.Multiclass:
			d := s.record(stmt.Params, stmt.Parents, nil, outer)
			s.declare(stmt.Name, d)
			s.statements(stmt.Body, outer, d)
			return false
		case *syntax.Let:
			inner := outer
			for _, binding := range stmt.Bindings {
				s.bind(&inner, binding)
			}
			s.statements(stmt.Body, inner, multiclass)
			return false
		case *syntax.Defvar:
			s.use(stmt.Value)
			s.declare(stmt.Name, &declaration{file: s.file, value: valueOf(stmt.Value)})
		case *syntax.Defset:
			s.declare(stmt.Name, &declaration{file: s.file})
		case *syntax.Foreach:
			s.used[stmt.Var.Name] = 0
		}
		return true
	})
}

func (s *summarizer) declare(name syntax.Ident, d *declaration) {
	d.name, d.pos = name.Text, name.Pos
	s.file.declarations[d.name] = d
}

func (s *summarizer) def(pos diag.Pos, name *syntax.Expr, d, multiclass *declaration) {
	switch {
	case multiclass != nil:
		multiclass.parents = append(multiclass.parents, d.parents...)
	case !s.seen[pos]:
		s.seen[pos], d.macros = true, s.macros
		s.file.defs = append(s.file.defs, d)
		if name != nil && name.Kind == syntax.Identifier {
			s.declare(syntax.Ident{Name: name.Name, Pos: pos}, d)
		}
	}
}

func (s *summarizer) record(params []*syntax.Field, parents []*syntax.Expr, body []syntax.Stmt, outer fields) *declaration {
	d := &declaration{file: s.file, fields: outer}
	for _, param := range params {
		s.used[param.Name.Name] = 0
		s.use(param.Value)
		d.params = append(d.params, parameter{param.Name.Text, valueOf(param.Value)})
	}
	for _, instance := range parents {
		s.use(instance)
		p := parent{class: instance.Name.Text, args: make([]value, len(instance.Args))}
		for i, arg := range instance.Args {
			if p.args[i] = valueOf(arg); arg.Kind == syntax.Instance {
				d.instantiates = append(d.instantiates, arg.Name.Text)
			}
		}
		d.parents = append(d.parents, p)
	}
	for _, item := range body {
		switch item := item.(type) {
		case *syntax.Field:
			s.used[item.Name.Name] = 0
			s.set(&d.fields, item.Name, item.Value)
		case *syntax.Binding:
			s.bind(&d.fields, item)
		}
	}
	return d
}

// bind does not work out what `let append` and `let prepend` give.
func (s *summarizer) bind(f *fields, b *syntax.Binding) {
	if s.set(f, b.Name, b.Value); b.Mode != syntax.Replace {
		s.set(f, b.Name, &syntax.Expr{})
	}
}

func (s *summarizer) set(f *fields, field syntax.Ident, e *syntax.Expr) {
	s.use(e)
	switch field.Text {
	case "name":
		f.name = valueOf(e)
	case "dialect", "opDialect":
		f.dialect = valueOf(e)
	case "cppFunctionName":
		f.cppFunctionName = valueOf(e)
	}
}

func (s *summarizer) use(e *syntax.Expr) {
	if e == nil {
		return
	}
	if e.Kind == syntax.Identifier || e.Kind == syntax.Instance {
		if _, known := s.used[e.Name]; !known {
			s.used[e.Name] = e.Pos
		}
	}
	for _, arg := range e.Args {
		s.use(arg)
	}
}

func valueOf(e *syntax.Expr) value {
	switch {
	case e == nil:
	case e.Kind == syntax.Identifier:
		return value{name: e.Name.Text}
	case e.Kind == syntax.String:
		return value{text: e.Text}
	}
	return value{}
}
