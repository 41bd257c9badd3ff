package gazelle

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var harmSeeds = flag.Int("seeds", 40, "how many random projects to edit")

// part is a .td file of a random project, with the C++ that includes its outputs.
type part struct {
	file, text string
	includes   []*part
	// macro and generator say what is made from it; both are empty for a file of classes.
	macro, generator string
	// stem starts the paths of its outputs, and user that of its C++ files.
	stem, user string
}

func (p *part) outputs() map[string]string {
	switch p.generator {
	case "":
		return nil
	case "pass":
		return map[string]string{".h": "-gen-pass-decls"}
	}
	return map[string]string{".h": "-gen-" + p.generator + "-decls", ".cpp": "-gen-" + p.generator + "-defs"}
}

// project is a random repository, and the edits that people make to one.
type project struct {
	*rand.Rand
	t      *testing.T
	parts  []*part
	builds tree
	// macros holds the .bzl files, and wrapped the outputs whose rules have moved into them.
	macros  tree
	wrapped map[string]bool
	history []string
}

const header = "# Copyright the authors.\n"

func newProject(t *testing.T, seed uint64) *project {
	p := &project{Rand: rand.New(rand.NewPCG(seed, 1)), t: t, builds: tree{}, macros: tree{}, wrapped: map[string]bool{}}
	var shared []*part
	for _, name := range []string{"Aa", "Bb", "Cc"} {
		dir, prefix := "src/"+strings.ToLower(name), []string{"", name}[p.IntN(2)]
		var parts []*part
		add := func(stem, macro, generator, text string, includes ...*part) *part {
			stem = path.Join(dir, prefix+stem)
			added := &part{stem + ".td", strings.ReplaceAll(text, "X", name), includes, macro, generator, stem, "use/" + name + "/" + path.Base(stem)}
			parts = append(parts, added)
			return added
		}
		base := add("Dialect", "", "dialect", `include "mlir/IR/OpBase.td" def X_Dialect : Dialect { let name = "X"; }`)
		includes := []*part{base, add("Helpers", "", "", `class X_Op<string name> : Op<X_Dialect, name>;`, base)}
		if len(shared) > 0 && p.IntN(2) == 0 {
			includes = append(includes, shared[p.IntN(len(shared))])
		}
		if p.IntN(3) > 0 {
			types := add("Types", "GET_TYPEDEF_CLASSES", "typedef", `def X_Box : TypeDef<X_Dialect, "Box">;`, base)
			includes, shared = append(includes, types), append(shared, types)
		}
		add("Ops", "GET_OP_CLASSES", "op", `def X_AddOp : X_Op<"add">;`, includes...)
		if p.IntN(3) > 0 {
			add("Passes", "GEN_PASS_DECL", "pass", `include "mlir/Pass/PassBase.td" def XFold : Pass<"fold">;`)
		}
		p.parts = append(p.parts, parts...)
		if style := p.IntN(4); style > 1 {
			p.builds[dir+"/BUILD.bazel"] = p.writeByHand(parts, style == 3)
		}
	}
	return p
}

func (p *project) writeByHand(parts []*part, usesLLVM bool) string {
	text := header + `load("@rules_ods//rules:defs.bzl", "op_library", "td_library")`
	format := "op_library(name = %q, src = %q, outs = {%s}, visibility = [\"//visibility:public\"], deps = [\":files\"])\n"
	if usesLLVM {
		text = header + `load("@llvm-project//mlir:tblgen.bzl", "gentbl_cc_library", "td_library")`
		format = strings.NewReplacer("op_library", "gentbl_cc_library", "src", "td_file", "outs", "tbl_outs").Replace(format)
	}
	var srcs []string
	for i, part := range parts {
		srcs = append(srcs, fmt.Sprintf("%q", path.Base(part.file)))
		outs := ""
		for _, ext := range slices.Sorted(maps.Keys(part.outputs())) {
			outs += fmt.Sprintf("%q: [%q, \"-DMINE\"],", path.Base(part.stem)+ext+".inc", part.outputs()[ext])
		}
		if outs != "" {
			text += fmt.Sprintf("\n# gazelle:ods_ignore unused%d.inc\n", i) + fmt.Sprintf(format, fmt.Sprint("gen", i), path.Base(part.file), outs)
		}
	}
	files := []string{"[" + strings.Join(srcs, ", ") + "]", `glob(["*.td"])`}[p.IntN(2)]
	return text + fmt.Sprintf("td_library(name = \"files\", srcs = %s, visibility = [\"//visibility:public\"])\n", files)
}

// addUsers gives each C++ directory a rule that depends on the targets of what it includes.
func (p *project) addUsers() {
	deps := map[string][]string{}
	outputs := readBuild(p.t, p.builds).outputs
	for _, part := range p.parts {
		for ext := range part.outputs() {
			deps[path.Dir(part.user)] = append(deps[path.Dir(part.user)], fmt.Sprintf("%q", "//"+outputs[part.stem+ext+".inc"][0].target))
		}
	}
	for _, dir := range slices.Sorted(maps.Keys(deps)) {
		list := "[" + strings.Join(slices.Compact(slices.Sorted(slices.Values(deps[dir]))), ", ") + "]"
		format := []string{"", "cc_library(name = \"user\", deps = %s)\n", "cc_library(name = \"user\", deps = %s)\n", "DEPS = %s\ncc_library(name = \"user\", deps = DEPS)\n"}[p.IntN(4)]
		if format != "" {
			p.builds[dir+"/BUILD.bazel"] = header + fmt.Sprintf(format, list)
		}
	}
}

func (p *project) sources() tree {
	files := maps.Clone(p.macros)
	for _, part := range p.parts {
		for _, included := range part.includes {
			files[part.file] += fmt.Sprintf("include %q\n", included.file)
		}
		files[part.file] += part.text + "\n"
		for ext := range part.outputs() {
			files[part.user+ext] = fmt.Sprintf("#include %q\n", part.stem+ext+".inc")
			if part.macro != "" {
				files[part.user+ext] = "#define " + part.macro + "\n" + files[part.user+ext]
			}
		}
	}
	return files
}

func (p *project) fail(format string, args ...any) {
	p.t.Helper()
	p.t.Fatalf("%s\nafter:\n%s", fmt.Sprintf(format, args...), strings.Join(p.history, "\n"))
}

var directiveLine = regexp.MustCompile(`# gazelle:.*`)

// run updates the BUILD files, and checks the rules that hold after every run.
func (p *project) run(files tree, args ...string) (before, after build) {
	maps.Copy(files, p.builds)
	root := files.write(p.t)
	p.history = append(p.history, fmt.Sprint("gazelle ", args, "\n", gazelle(p.t, root, args...)))
	old := p.builds
	p.builds = buildFiles(p.t, root)
	before, after = readBuild(p.t, old), readBuild(p.t, p.builds)
	for target, labels := range after.targets {
		for _, l := range labels {
			if after.targets[l] == nil {
				p.fail("%s names %s, which does not exist", target, l)
			}
		}
	}
	for file, makers := range after.outputs {
		if len(makers) > 1 || p.wrapped[file] {
			p.fail("%s has a second rule: %v", file, makers)
		}
	}
	for name, text := range old {
		lost := slices.DeleteFunc(directiveLine.FindAllString(text, -1), func(line string) bool { return strings.Contains(p.builds[name], line) })
		if len(lost) > 0 || strings.HasPrefix(text, header) && !strings.HasPrefix(p.builds[name], header) {
			p.fail("%s has lost its header or a directive:\n%s", name, p.builds[name])
		}
	}
	gazelle(p.t, root, args...)
	p.expectBuilds("a second run", buildFiles(p.t, root), p.builds)
	return before, after
}

func (p *project) expectBuilds(what string, got, want tree) {
	if expectSame(p.t, what, got, want); p.t.Failed() {
		p.fail("%s changed the BUILD files", what)
	}
}

// expectServed checks that each included output is made as before, from its file, and reaches the C++ rule that had it.
func (p *project) expectServed(before, after build, formerStems map[*part]string) {
	for _, part := range p.parts {
		for ext := range part.outputs() {
			file, former := part.stem+ext+".inc", part.stem+ext+".inc"
			if stem, hasMoved := formerStems[part]; hasMoved {
				former = stem + ext + ".inc"
			}
			if p.wrapped[file] {
				continue
			}
			was, now := before.outputs[former], after.outputs[file]
			if now == nil || was != nil && now[0].flags != was[0].flags {
				p.fail("%s was made by %v, and now by %v", file, was, now)
			}
			if _, hasMoved := formerStems[part]; hasMoved && now[0].src != part.file || !hasMoved && formerStems == nil && was != nil && now[0] != was[0] {
				p.fail("%s was made by %v, and now by %v", file, was, now)
			}
			if user := path.Dir(part.user) + ":user"; after.targets[user] != nil && !after.reaches(user, now[0].target) {
				p.fail("%s does not depend on %s, which makes %s", user, now[0].target, file)
			}
		}
	}
}

// hide takes a file out of Gazelle's sight in some way, and then brings it back.
func (p *project) hide() {
	files, original := p.sources(), p.builds
	names := slices.Sorted(maps.Keys(files))
	name, isDeleted := names[p.IntN(len(names))], false
	var args []string
	switch way := p.IntN(3); {
	case way == 0:
		args = []string{"-exclude=" + name}
	case way == 1 && path.Ext(name) != ".td":
		files[name+".in"] = files[name]
		delete(files, name)
	default:
		isDeleted = true
		delete(files, name)
	}
	if path.Ext(name) == ".bzl" {
		return
	}
	p.history = append(p.history, fmt.Sprintf("hide %s, deleted: %t", name, isDeleted))
	if before, after := p.run(files, args...); !isDeleted || path.Ext(name) == ".td" {
		p.expectServed(before, after, nil)
	}
	p.run(p.sources())
	p.expectBuilds("restoring "+name, p.builds, original)
}

// move gives a file another directory or another name. Its outputs may follow.
func (p *project) move(step int) {
	moved := p.parts[p.IntN(len(p.parts))]
	from, formerStem := moved.file, moved.stem
	text := p.builds[path.Dir(formerStem)+"/BUILD.bazel"] + p.builds[path.Dir(from)+"/BUILD.bazel"]
	// Gazelle does not edit LLVM's rules or wrapped ones, so their owners would.
	if strings.Contains(text, "gentbl_") || strings.Contains(text, "wrap") {
		return
	}
	switch p.IntN(3) {
	case 0:
		moved.file = fmt.Sprintf("%s/sub%d/%s", path.Dir(from), step, path.Base(from))
	case 1:
		moved.file = fmt.Sprintf("far%d/%s", step, path.Base(from))
	default:
		moved.file = strings.TrimSuffix(from, ".td") + "Def.td"
	}
	if p.IntN(2) == 0 {
		moved.stem = strings.TrimSuffix(moved.file, ".td")
	}
	p.history = append(p.history, fmt.Sprintf("move %s to %s, outputs at %s", from, moved.file, moved.stem))
	before, after := p.run(p.sources())
	p.expectServed(before, after, map[*part]string{moved: formerStem})
}

var (
	ourCall     = regexp.MustCompile(`(?ms)^(op|td)_library\(\n.*?^\)\n`)
	literalAttr = regexp.MustCompile(`(?ms)^    (outs|srcs) = (\{.*?\}|\[.*?\]),$`)
)

// wrap makes one of our rules harder to recognise.
func (p *project) wrap(step int) {
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(p.builds)), func(name string) bool {
		return !ourCall.MatchString(p.builds[name]) || strings.Contains(p.builds[name], "tblgen.bzl")
	})
	if len(names) == 0 {
		return
	}
	name := names[p.IntN(len(names))]
	calls := ourCall.FindAllString(p.builds[name], -1)
	call, symbol := calls[p.IntN(len(calls))], fmt.Sprint("wrap", step)
	kind, rest, _ := strings.Cut(call, "(")
	load, changed := fmt.Sprintf("load(\"//:%s.bzl\", %[1]q)\n", symbol), symbol+"("+rest
	bzl := fmt.Sprintf("load(\"@rules_ods//rules:defs.bzl\", %q)\n", kind)
	switch attr := literalAttr.FindStringSubmatch(call); p.IntN(4) {
	case 0:
		load = fmt.Sprintf("load(\"@rules_ods//rules:defs.bzl\", %s = %q)\n", symbol, kind)
	case 1:
		bzl, changed = bzl+fmt.Sprintf("%s = struct(rule = %s)\n", symbol, kind), symbol+".rule("+rest
	case 2:
		bzl += fmt.Sprintf("def %s(**kwargs):\n    %s(**kwargs)\n", symbol, kind)
	default:
		if attr == nil {
			return
		}
		bzl, changed = symbol+" = "+attr[2]+"\n", strings.Replace(call, attr[2], symbol, 1)
		for file := range readBuild(p.t, tree{name: call}).outputs {
			p.wrapped[file] = true
		}
	}
	p.macros[symbol+".bzl"] = bzl
	p.builds = maps.Clone(p.builds)
	p.builds[name] = strings.Replace(p.builds[name], call, changed, 1) + load
	p.history = append(p.history, "wrap in "+name+":\n"+changed)
	before, after := p.run(p.sources())
	p.expectServed(before, after, nil)
	for target := range after.targets {
		if before.targets[target] == nil {
			p.fail("%s is new", target)
		}
	}
}

func (p *project) migrate() {
	before, after := p.run(p.sources(), "-ods_migrate")
	if !maps.EqualFunc(before.outputs, after.outputs, slices.Equal) || !maps.EqualFunc(before.targets, after.targets, slices.Equal) {
		p.fail("migration changed %v to %v", before, after)
	}
	before, after = p.run(p.sources())
	p.expectServed(before, after, nil)
}

func TestRandomEditsDoNoHarm(t *testing.T) {
	for seed := range uint64(*harmSeeds) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			t.Parallel()
			p := newProject(t, seed)
			before, after := p.run(p.sources())
			p.expectServed(before, after, nil)
			p.addUsers()
			p.run(p.sources())
			for step := range 6 {
				switch p.IntN(8) {
				case 0:
					p.migrate()
				case 1, 2:
					p.move(step)
				case 3:
					p.wrap(step)
				default:
					p.hide()
				}
			}
		})
	}
}
