package workspace

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/bazelbuild/bazel-gazelle/label"
	"github.com/bmatcuk/doublestar/v4"

	"github.com/rules-ods/rules_ods/gazelle/internal/buildfile"
	"github.com/rules-ods/rules_ods/gazelle/internal/upstream"
)

// Language is the extension's name, as in "# gazelle:resolve ods …".
const Language = "ods"

// Strictness says what an include that no target provides leads to.
type Strictness uint8

// The values of the ods_unresolved directive.
const (
	Warn Strictness = iota
	Fail
	Ignore
)

// Config is what the directives in a directory and above it say. Gazelle
// configures a directory only when it visits it, so they are read here.
type Config struct {
	LLVMRepo     string
	IncludeRoots []string
	Tblgen       string
	Unresolved   Strictness

	// flags are added to the outputs of the generator that starts each list.
	flags   [][]string
	ignored []string
	labels  []upstream.Labels // later ones win
	// kinds maps a macro that stands for a rule to that rule.
	kinds                               map[string]string
	disabled, otherLanguage, updateOnly bool
}

// Declared is an output that an ods_out directive names.
type Declared struct {
	Path, Src string
	Flags     []string
	Position  string
}

// Directive is one of ours.
type Directive struct {
	Name, Usage      string
	minArgs, maxArgs int
	apply            func(s setting) error
}

// setting is one use of a directive.
type setting struct {
	w        *Workspace
	dir      *Dir
	args     []string
	position string
}

const many = 1 << 30

var errUsage = errors.New("bad arguments")

// Directives lists the directives that start with "ods_".
var Directives = []Directive{
	{"ods_out", "OUTPUT FILE.td -gen-NAME [FLAG...]", 3, many, declareOutputs},
	{"ods_flags", "-gen-NAME|all FLAG...", 2, many, func(s setting) error {
		if s.args[0] != "all" && upstream.GeneratorFlag(s.args[:1]) == "" {
			return errUsage
		}
		s.dir.Config.flags = append(slices.Clip(s.dir.Config.flags), s.args)
		return nil
	}},
	{"ods_ignore", "PATTERN", 1, 1, func(s setting) error {
		pattern, err := s.path(0)
		if err != nil || !doublestar.ValidatePattern(pattern) {
			return errUsage
		}
		s.dir.Config.ignored = append(slices.Clip(s.dir.Config.ignored), pattern)
		return nil
	}},
	{"ods_include_root", "DIRECTORY", 1, 1, func(s setting) error {
		root, err := s.path(0)
		if err != nil || s.w.byPath[root] == nil && !s.w.OnDisk(root) {
			return fmt.Errorf("the repository has no directory %s", s.args[0])
		}
		s.dir.Config.IncludeRoots = append([]string{root}, s.dir.Config.IncludeRoots...)
		return nil
	}},
	{"ods_tblgen", "LABEL", 1, 1, func(s setting) error {
		tool, err := label.Parse(s.args[0])
		if err == nil {
			s.dir.Config.Tblgen = tool.Abs("", s.dir.Path).String()
		}
		return err
	}},
	{"ods_llvm_repo", "NAME", 1, 1, func(s setting) error {
		repo, err := label.Parse("@" + strings.TrimPrefix(s.args[0], "@") + "//:all")
		if err == nil {
			s.dir.Config.LLVMRepo = repo.Repo
		}
		return err
	}},
	{"ods_labels", "FILE", 1, 1, func(s setting) error {
		file, err := s.path(0)
		if err != nil {
			return err
		}
		text, err := s.w.ReadText(file)
		if err != nil {
			return err
		}
		table, err := upstream.ParseLabels(file, text)
		s.dir.Config.labels = append(slices.Clip(s.dir.Config.labels), table)
		return err
	}},
	{"ods_unresolved", "warn|error|ignore", 1, 1, func(s setting) error {
		i := slices.Index([]string{Warn: "warn", Fail: "error", Ignore: "ignore"}, s.args[0])
		if i < 0 {
			return errUsage
		}
		s.dir.Config.Unresolved = Strictness(i)
		return nil
	}},
	{"ods_mode", "default|disable", 1, 1, func(s setting) error {
		if s.args[0] != "default" && s.args[0] != "disable" {
			return errUsage
		}
		s.dir.Config.disabled = s.args[0] == "disable"
		return nil
	}},
}

var alternatives = regexp.MustCompile(`\{[^{}]*,[^{}]*\}`)

// declareOutputs reads the directive once for each alternative in the output's
// {a,b}, taking the same alternative from the lists in the other arguments.
func declareOutputs(s setting) error {
	count := strings.Count(alternatives.FindString(s.args[0]), ",") + 1
	written := s.args
	for i := range count {
		s.args = nil
		for _, arg := range written {
			s.args = append(s.args, alternatives.ReplaceAllStringFunc(arg, func(list string) string {
				if choices := strings.Split(list[1:len(list)-1], ","); len(choices) == count {
					return choices[i]
				}
				return list
			}))
		}
		if err := declareOutput(s); err != nil {
			return err
		}
	}
	return nil
}

func declareOutput(s setting) error {
	if generator := upstream.GeneratorFlag(s.args[2:]); generator == "" || alternatives.MatchString(generator) {
		return errUsage
	}
	out, err := s.path(0)
	if err != nil {
		return err
	}
	src := s.w.sourceName(s.dir, s.args[1])
	if !strings.Contains(s.args[1], ":") {
		if src, err = s.path(1); err != nil {
			return err
		}
	}
	s.dir.Declared = append(s.dir.Declared, Declared{out, src, s.args[2:], s.position})
	return nil
}

// path resolves an argument from the directive's directory, or from the root if it starts with "/".
func (s setting) path(arg int) (string, error) {
	resolved, inside := Resolve(s.dir.Path, s.args[arg])
	if !inside {
		return "", fmt.Errorf("%s is outside the repository", s.args[arg])
	}
	return resolved, nil
}

// Resolve returns the path that name has in dir, or at the root if it starts
// with "/", and whether that is inside the repository.
func Resolve(dir, name string) (string, bool) {
	if strings.HasPrefix(name, "/") {
		dir = "."
	}
	resolved := path.Join(dir, name)
	if resolved == "." {
		return "", true
	}
	return resolved, resolved != ".." && !strings.HasPrefix(resolved, "../")
}

func (w *Workspace) configure(d *Dir) {
	if len(d.Build.Directives) == 0 {
		return
	}
	c := *d.Config
	d.Config = &c
	for _, written := range d.Build.Directives {
		args := strings.Fields(written.Value)
		switch written.Key {
		case "ignore":
			d.Frozen = true
		case "generation_mode":
			c.updateOnly = written.Value == "update_only"
		case "lang":
			c.otherLanguage = written.Value != "" && !slices.Contains(strings.Split(written.Value, ","), Language)
		case "map_kind":
			if len(args) == 3 {
				c.standIn(args[1], args[0])
			}
		case "alias_kind":
			if len(args) == 2 {
				c.standIn(args[0], args[1])
			}
		}
		if i := slices.IndexFunc(Directives, func(d Directive) bool { return d.Name == written.Key }); i >= 0 {
			Directives[i].use(setting{w, d, args, d.directivePosition(written.Key, written.Value)})
		}
	}
}

func (d Directive) use(s setting) {
	err := errUsage
	if d.minArgs <= len(s.args) && len(s.args) <= d.maxArgs {
		err = d.apply(s)
	}
	if errors.Is(err, errUsage) {
		s.dir.Warnf(s.position, "expected '# gazelle:%s %s'", d.Name, d.Usage)
	} else if err != nil {
		s.dir.Warnf(s.position, "gazelle:%s: %v", d.Name, err)
	}
}

// directivePosition has no line for a directive that comes from a directive_file.
func (d *Dir) directivePosition(key, value string) string {
	number := 0
	for line := range bytes.Lines(d.Build.Content) {
		number++
		if _, rest, found := bytes.Cut(line, []byte("gazelle:"+key)); found && string(bytes.TrimSpace(rest)) == value {
			return fmt.Sprintf("%s:%d:%d", d.BuildPath(), number, bytes.IndexByte(line, '#')+1)
		}
	}
	return d.BuildPath()
}

func (c *Config) standIn(macro, kind string) {
	kinds := map[string]string{}
	maps.Copy(kinds, c.kinds)
	if original, isStandIn := kinds[kind]; isStandIn {
		kind = original
	}
	kinds[macro] = kind
	c.kinds = kinds
}

// FlagsFor returns what the ods_flags directives add to an output's flags.
func (c *Config) FlagsFor(flags []string) []string {
	var added []string
	for _, directive := range c.flags {
		if directive[0] == "all" || upstream.OptionName(directive[0]) == upstream.GeneratorFlag(flags) {
			added = append(added, directive[1:]...)
		}
	}
	return added
}

// Ignores reports whether an ods_ignore directive names the output.
func (c *Config) Ignores(output string) bool {
	return buildfile.MatchesAny(c.ignored, output)
}

// Labels returns the ways to get an included file from other repositories.
func (c *Config) Labels(include string) []upstream.Row {
	for _, table := range slices.Backward(c.labels) {
		var rows []upstream.Row
		for _, row := range table[include] {
			row = slices.Clone(row)
			for i := range row {
				if row[i].Repo == upstream.Repo {
					row[i].Repo = c.LLVMRepo
				}
			}
			rows = append(rows, row)
		}
		if rows != nil {
			return rows
		}
	}
	return nil
}
