package main

import (
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/generators"
)

// standardStream stands for standard input or output in place of a path.
const standardStream = "-"

// command is a parsed command line.
type command struct {
	input   string
	options options
	groups  []*group
}

// A group is a generator flag and the options that follow it.
type group struct {
	generator            *generators.Generator
	options              options
	includeDirs, defines []string
}

func (g *group) output() string {
	if path, ok := g.options["o"]; ok {
		return path
	}
	return standardStream
}

type commandParser struct {
	command
	args   []string
	shared group // what stands before the first generator
	report *diag.Report
}

func parseCommand(args []string, report *diag.Report) *command {
	p := commandParser{
		command: command{options: options{}},
		args:    expandResponseFiles(args, nil, report),
		shared:  group{options: options{}},
		report:  report,
	}
	var inputs []string
	for len(p.args) > 0 {
		switch arg := p.next(); {
		case arg == "--":
			inputs, p.args = append(inputs, p.args...), nil
		case arg == standardStream || !strings.HasPrefix(arg, "-"):
			inputs = append(inputs, arg)
		default:
			p.parseFlag(arg)
		}
	}
	if len(p.groups) == 0 {
		p.startGroup(&generators.All[0])
	}
	// After a bad flag, its value would be taken for an input.
	if !report.HasErrors() {
		p.setInput(inputs)
		p.checkOutputs()
	}
	return &p.command
}

func (p *commandParser) next() string {
	arg := p.args[0]
	p.args = p.args[1:]
	return arg
}

func (p *commandParser) startGroup(gen *generators.Generator) {
	p.groups = append(p.groups, &group{
		generator:   gen,
		options:     maps.Clone(p.shared.options),
		includeDirs: slices.Clip(p.shared.includeDirs),
		defines:     slices.Clip(p.shared.defines),
	})
}

func (p *commandParser) parseFlag(arg string) {
	word := strings.TrimPrefix(arg[1:], "-")
	name, value, hasValue := strings.Cut(word, "=")
	if len(name) > 1 && (name[0] == 'I' || name[0] == 'D') {
		name, value, hasValue = word[:1], word[1:], true
	} else if name == "h" {
		name = "help"
	}
	if i := slices.IndexFunc(generators.All, func(g generators.Generator) bool { return g.Flag == name }); i >= 0 {
		if hasValue {
			p.report.Errorf(0, "-%s takes no value", name)
		}
		p.startGroup(&generators.All[i])
		return
	}
	for _, table := range [][]option{groupOptions, generatorOptions, commandOptions, ignoredOptions} {
		if opt := findOption(table, name); opt != nil {
			p.parseOption(opt, value, hasValue)
			return
		}
	}
	p.reportUnknown(name)
}

func (p *commandParser) parseOption(opt *option, value string, hasValue bool) {
	switch {
	case hasValue:
	case opt.value == switchValue:
		value = "true"
	case len(p.args) > 0:
		value = p.next()
	default:
		p.report.Errorf(0, "-%s needs a value", opt.name)
		return
	}
	if err := opt.value.check(value); err != nil {
		p.report.Errorf(0, "invalid value '%s' for -%s: %v", value, opt.name, err)
		return
	}
	current := &p.shared
	if len(p.groups) > 0 {
		current = p.groups[len(p.groups)-1]
	}
	switch {
	case opt.name == "I":
		current.includeDirs = append(current.includeDirs, value)
	case opt.name == "D":
		current.defines = append(current.defines, value)
	case findOption(commandOptions, opt.name) != nil:
		p.options[opt.name] = value
	default:
		current.options[opt.name] = value
	}
}

func (p *commandParser) reportUnknown(name string) {
	const advice = "run mlir-tblgen for that output; in Bazel, set the op_library's tblgen attribute"
	known := slices.Clone(generators.Lacking)
	if slices.Contains(known, name) {
		p.report.Errorf(0, "odsgen does not have mlir-tblgen's generator -%s", name).Notef(0, advice)
		return
	}
	for _, gen := range generators.All {
		known = append(known, gen.Flag)
	}
	for _, opt := range slices.Concat(groupOptions, generatorOptions, commandOptions) {
		known = append(known, opt.name)
	}
	for i := range known {
		known[i] = "-" + known[i]
	}
	suggestion := diag.DidYouMean("-"+name, known)
	d := p.report.Errorf(0, "unknown flag '-%s'%s", name, suggestion)
	if strings.HasPrefix(name, "gen-") {
		d.Notef(0, "if it is a generator of your own TableGen program, set the op_library's tblgen attribute to that program")
	}
}

func (p *commandParser) setInput(inputs []string) {
	p.input = standardStream
	if len(inputs) > 0 {
		p.input = inputs[0]
	}
	if len(inputs) > 1 {
		p.report.Errorf(0, "expected one input file, found '%s'", strings.Join(inputs, "' and '"))
	}
}

func (p *commandParser) checkOutputs() {
	written := map[string]bool{}
	for _, g := range p.groups {
		path := filepath.Clean(g.output())
		switch {
		case len(p.groups) > 1 && g.options["o"] == "":
			p.report.Errorf(0, "-%s has no -o; with several generators, each needs one after it", g.generator.Flag)
		case path == standardStream:
			if g.options["d"] != "" {
				p.report.Errorf(0, "-d needs an -o that names a file")
			}
		case written[path]:
			p.report.Errorf(0, "two generators write '%s'; give each its own -o", g.output())
		}
		written[path] = true
	}
	for _, g := range p.groups {
		if path := g.options["d"]; path != "" && path != standardStream && written[filepath.Clean(path)] {
			p.report.Errorf(0, "-d and -o both name '%s'", path)
		}
	}
	if p.options["unused-inputs"] != "" && p.options["declared-inputs"] == "" {
		p.report.Errorf(0, "-unused-inputs needs -declared-inputs")
	}
}
