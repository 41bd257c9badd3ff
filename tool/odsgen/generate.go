package main

import (
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/generators"
	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/deprecation"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// A job is the work of one group.
type job struct {
	*group
	parse *parse
	text  text
}

// A parse serves the groups that read the input in the same way, with one model.
type parse struct {
	*group
	request mlir.Request
	jobs    []*job
	records *tablegen.Records // nil after errors
	profile *mlir.Profile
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
	opts.ShortCircuitCond = func(soFar *tablegen.Records) bool { return ods.Profile(soFar, p.request).Has(mlir.ShortCircuitCond) }
	p.records = tablegen.Load(files, in.main, opts, &p.report)
	if action := p.options["on-deprecated"]; p.records != nil && action != "none" {
		deprecation.Check(p.records, action == "error", &p.report)
	}
}

func (p *parse) read(files *diag.FileSet, in *inputs) {
	if p.load(files, in); p.records == nil {
		ods.NoteOtherVersion(&p.report, files)
		return
	}
	model := ods.NewModel(p.records, p.request, &p.report)
	p.profile = model.MLIR
	readsODS := func(j *job) bool { return j.generator.Output != generators.Records }
	preamble := p.profile.Preamble()
	if slices.ContainsFunc(p.jobs, readsODS) {
		newFields, ok := model.CheckVersion()
		if !ok {
			return
		}
		if p.request.Trial {
			preamble = append(preamble, mlir.TrialComment+" "+strings.Join(newFields, " "))
		}
	}
	for _, j := range p.jobs {
		model.Run(func() { j.text = readers[j.generator.Flag](model, j.options) })
		if readsODS(j) && j.generator.Output != generators.Markdown && j.generator.Output != generators.Python {
			j.text = j.withLines(j.text.after(strings.Join(preamble, "\n") + "\n"))
		}
	}
}

// inParallel calls work for each index, and waits. One needs no other thread.
func inParallel(count int, work func(i int)) {
	var running sync.WaitGroup
	for i := 1; i < count; i++ {
		running.Add(1)
		go func() {
			defer running.Done()
			work(i)
		}()
	}
	if count > 0 {
		work(0)
	}
	running.Wait()
}

// generate runs every group, and returns all that there is to write.
func (c *command) generate(files *diag.FileSet, stdin io.Reader, report *diag.Report) []output {
	in := openInputs(c, stdin, report)
	if report.HasErrors() {
		return nil
	}
	request, _ := mlir.ParseRequest(c.options["mlir-profile"]) // parseCommand has checked it
	var parses []*parse
	jobs := make([]job, len(c.groups))
	for i, g := range c.groups {
		at := slices.IndexFunc(parses, func(p *parse) bool { return p.serves(g) })
		if at < 0 {
			at, parses = len(parses), append(parses, &parse{group: g, request: request})
		}
		jobs[i].group, jobs[i].parse = g, parses[at]
		parses[at].jobs = append(parses[at].jobs, &jobs[i])
	}

	inParallel(len(parses), func(i int) {
		catchPanic(&parses[i].report, func() { parses[i].read(files, in) })
	})
	for _, p := range parses {
		report.Merge(&p.report)
	}
	var outputs []output
	for _, j := range jobs {
		outputs = append(outputs, output{j.output(), j.text})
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
		outputs = append(outputs, output{path, emitted(in.unused, read)})
	}
	refuseOverwrites(outputs, read, report)
	return outputs
}
