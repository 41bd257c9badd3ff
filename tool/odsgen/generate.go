package main

import (
	"io"
	"slices"
	"sync"

	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/ods/deprecation"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// A job is the work of one group.
type job struct {
	*group
	parse  *parse
	text   []byte
	report diag.Report
}

// A parse serves the groups that read the input in the same way. The first
// that needs it does the work.
type parse struct {
	*group
	once    sync.Once
	records *tablegen.Records // nil after errors
	report  diag.Report
}

func (p *parse) serves(g *group) bool {
	return slices.Equal(p.includeDirs, g.includeDirs) && slices.Equal(sortedSet(p.defines), sortedSet(g.defines)) &&
		p.options["on-deprecated"] == g.options["on-deprecated"] &&
		p.options.isSet("no-warn-on-unused-template-args") == g.options.isSet("no-warn-on-unused-template-args")
}

func sortedSet(items []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(items)))
}

func (p *parse) load(files *diag.FileSet, in *inputs) {
	opts := in.loadOptions()
	opts.IncludeDirs, opts.Defines = p.includeDirs, p.defines
	opts.AllowUnusedTemplateArgs = p.options.isSet("no-warn-on-unused-template-args")
	p.records = tablegen.Load(files, in.main, opts, &p.report)
	if action := p.options["on-deprecated"]; p.records != nil && action != "none" {
		deprecation.Check(p.records, action == "error", &p.report)
	}
}

func (j *job) run(files *diag.FileSet, in *inputs) {
	catchPanic(&j.report, func() {
		j.parse.once.Do(func() { j.parse.load(files, in) })
		if j.parse.records != nil {
			j.text = j.generator.run(j.parse.records, j.options, &j.report)
		}
	})
}

// generate runs every group, and returns all that there is to write.
func (c *command) generate(files *diag.FileSet, stdin io.Reader, report *diag.Report) []output {
	in := openInputs(c, stdin, report)
	if report.HasErrors() {
		return nil
	}
	var parses []*parse
	jobs := make([]job, len(c.groups))
	for i, g := range c.groups {
		at := slices.IndexFunc(parses, func(p *parse) bool { return p.serves(g) })
		if at < 0 {
			at, parses = len(parses), append(parses, &parse{group: g})
		}
		jobs[i].group, jobs[i].parse = g, parses[at]
	}

	var running sync.WaitGroup
	for i := 1; i < len(jobs); i++ {
		running.Add(1)
		go func() {
			defer running.Done()
			jobs[i].run(files, in)
		}()
	}
	jobs[0].run(files, in)
	running.Wait()

	for _, p := range parses {
		report.Merge(&p.report)
	}
	var outputs []output
	for i := range jobs {
		report.Merge(&jobs[i].report)
		outputs = append(outputs, output{jobs[i].output(), jobs[i].text})
	}
	if report.HasErrors() {
		return nil
	}
	var read []string
	for _, p := range parses {
		read = append(read, p.records.Files()...)
	}
	outputs = append(outputs, depfiles(jobs)...)
	if path := c.options["unused-inputs"]; path != "" {
		outputs = append(outputs, output{path, in.unused(read)})
	}
	refuseOverwrites(outputs, read, report)
	return outputs
}
