package infer

import (
	"bytes"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/gazelle/internal/td"
	"github.com/rules-ods/rules_ods/gazelle/internal/upstream"
	"github.com/rules-ods/rules_ods/gazelle/internal/workspace"
)

const enumBindings = "-gen-python-enum-bindings"

// binding is an import of a module such as _toy_ops_gen.
type binding struct {
	importer string
	dir      *workspace.Dir
	// file is the module's path, and dialect its name for the dialect.
	file, dialect string
	kind          upstream.Kind
}

var (
	importLine    = regexp.MustCompile(`(?m)^[ \t]*(?:from[ \t]+([.\w]+)[ \t]+)?import[ \t]+(\([^)]*\)|[^\n#]*)`)
	importedName  = regexp.MustCompile(`[.\w]+(?:[ \t]+as[ \t]+\w+)?`)
	bindingModule = regexp.MustCompile(`^_(\w+?)_(ops|enums?)_gen$`)
	docstring     = regexp.MustCompile(`(?s)""".*?"""|'''.*?'''`)
)

func scanPython(w *workspace.Workspace) []binding {
	perDir := make([][]binding, len(w.Dirs))
	workspace.Parallel(len(w.Dirs), func(i int) {
		d := w.Dirs[i]
		for _, name := range d.Files {
			if !strings.HasSuffix(name, ".py") {
				continue
			}
			// An unreadable file is no evidence.
			text, _ := w.ReadPart(path.Join(d.Path, name), func(data []byte) []byte {
				if bytes.Contains(data, []byte("ops_gen")) || bytes.Contains(data, []byte("enum_gen")) || bytes.Contains(data, []byte("enums_gen")) {
					return data
				}
				return nil
			})
			for _, module := range importedModules(text) {
				if b, isBinding := bindingOf(w, d, module); isBinding {
					b.importer = name
					perDir[i] = append(perDir[i], b)
				}
			}
		}
	})
	return slices.Concat(perDir...)
}

// importedModules returns the dotted names in a Python file's imports that could be modules.
func importedModules(text string) []string {
	var modules []string
	for _, match := range importLine.FindAllStringSubmatch(docstring.ReplaceAllString(text, ""), -1) {
		from := match[1]
		if modules = append(modules, from); from != "" && !strings.HasSuffix(from, ".") {
			from += "."
		}
		for _, name := range importedName.FindAllString(match[2], -1) {
			modules = append(modules, from+strings.Fields(name)[0])
		}
	}
	return modules
}

// bindingOf places a module that a file in d imports, if it is a binding in this repository.
func bindingOf(w *workspace.Workspace, d *workspace.Dir, module string) (binding, bool) {
	name := strings.TrimLeft(module, ".")
	file := strings.ReplaceAll(name, ".", "/") + ".py"
	match := bindingModule.FindStringSubmatch(workspace.Stem(file))
	if match == nil {
		return binding{}, false
	}
	b := binding{dir: d, dialect: match[1], kind: upstream.Enum}
	if match[2] == "ops" {
		b.kind = upstream.Op
	}
	if dots := len(module) - len(name); dots > 0 {
		b.file, _ = workspace.Resolve(d.Path, strings.Repeat("../", dots-1)+file)
		return b, w.Dir(workspace.DirOf(b.file)) != nil
	}
	for root := d; root != nil; root = root.Parent {
		if b.file = path.Join(root.Path, file); w.Dir(workspace.DirOf(b.file)) != nil {
			return b, true
		}
	}
	return b, false
}

// addPython adds the bindings that Python imports for the repository's own dialects.
func (in *inference) addPython(known []*Output) {
	bindings := in.repo.bindings()
	if bindings == nil {
		return
	}
	made := map[string]bool{}
	for _, o := range known {
		// People move a binding to its package with rules of their own.
		made[path.Base(o.Path)] = made[path.Base(o.Path)] || o.Target != nil && !in.repo.isGazelles(o.Target)
	}
	for _, b := range bindings {
		if in.outputs[b.file] != nil || made[path.Base(b.file)] || in.isOthers(b.file) || in.repo.isHandWritten && !in.w.IsNamed(b.dir, b.importer) {
			continue
		}
		src, dialect := in.bindingSource(b, known)
		if src == nil || src.Closure.Broken || in.wrapped[src] && in.hasOpaqueRule(b) {
			continue
		}
		// A BUILD file that is added on the way to it later would keep the root package, and //:gazelle, from loading.
		in.w.LeaveRoot(in.w.Enclosing(b.file))
		o, flag := in.output(b.file), "-gen-python-op-bindings"
		if b.kind == upstream.Enum {
			flag = enumBindings
		}
		o.Src, o.Flags, o.UserDir = src, []string{flag, "-bind-dialect=" + dialect}, b.dir
	}
}

func (in *inference) hasOpaqueRule(b binding) bool {
	return slices.ContainsFunc(in.w.Enclosing(b.file).Package.Targets, func(t *workspace.Target) bool { return t.Opaque })
}

// bindingSource prefers a file beside the binding that is there to include the dialect, and then the source of the dialect's C++.
func (in *inference) bindingSource(b binding, known []*Output) (src *td.File, dialect string) {
	isMeant := func(name string) bool { return fold(name) == fold(b.dialect) }
	definers := filter(in.g.Files, func(f *td.File) bool {
		return slices.ContainsFunc(f.Dialects(upstream.Op|upstream.Dialect), isMeant) && !in.repo.isTestInput(f)
	})
	if definers == nil {
		return nil, ""
	}
	dialect = filter(definers[0].Dialects(upstream.Op|upstream.Dialect), isMeant)[0]
	opFiles := filter(definers, func(f *td.File) bool { return slices.Contains(f.Dialects(upstream.Op), dialect) })
	isHome := func(f *td.File) bool {
		return slices.ContainsFunc(definers, func(d *td.File) bool { return d.Dir == f.Dir })
	}
	// A dialect without enums still has the module, from the source of its ops.
	if !slices.ContainsFunc(in.g.Files, func(f *td.File) bool { return f.Kinds&upstream.Enum != 0 && isHome(f) }) {
		b.kind = upstream.Op
	}
	var candidates []*td.File
	if d := in.directories[workspace.DirOf(b.file)]; d != nil {
		candidates = filter(d.files, func(f *td.File) bool {
			return f.IsWrapper() && f.Closure.RepoKinds&b.kind != 0 && slices.ContainsFunc(f.Included(), isHome)
		})
	}
	for _, o := range known {
		if len(candidates) > 0 && candidates[0].IsWrapper() {
			break
		}
		if o.Src != nil && o.generator.Kind == b.kind && isHome(o.Src) && !slices.Contains(candidates, o.Src) {
			candidates = append(candidates, o.Src)
		}
	}
	if candidates == nil {
		candidates = filter(in.g.Files, func(f *td.File) bool { return f.Kinds&b.kind != 0 && isHome(f) && in.g.MissingNames(f) == nil })
	}
	// Unless it was written for the binding, the source has to reach all the ops of the dialect.
	reached := func(src *td.File) (count int) {
		td.Search(src, func(f *td.File) []*td.File {
			if slices.Contains(opFiles, f) && b.kind == upstream.Op || f.Kinds&b.kind == upstream.Enum && isHome(f) {
				count++
			}
			return f.Included()
		})
		return count
	}
	candidates = prefer(best(candidates, reached), func(f *td.File) bool { return in.names[f].kinds&b.kind != 0 })
	if len(candidates) == 1 && reached(candidates[0]) > 0 && (b.kind == upstream.Enum || candidates[0].IsWrapper() || reached(candidates[0]) == len(opFiles)) {
		return candidates[0], dialect
	}
	pkg := in.w.Enclosing(b.file).Package
	name, _ := workspace.Below(pkg.Path, b.file)
	pkg.Warnf(path.Join(b.dir.Path, b.importer), "cannot tell which .td file %s comes from; in package //%s, write '# gazelle:ods_out %s FILE.td -gen-NAME -bind-dialect=%s' or '# gazelle:ods_ignore %[3]s'",
		b.file, pkg.Path, name, dialect)
	return nil, ""
}
