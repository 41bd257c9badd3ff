package tablegen

import (
	"hash/maphash"
	"regexp"

	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/tablegen/syntax"
)

// evaluator holds the state of one Load.
type evaluator struct {
	*Records
	typeTable
	heap
	sources
	scope
	recovery
	options       Options
	report        *diag.Report
	parser        *syntax.Parser
	granted, left budget

	multiclasses map[*syntax.Name]*template
	typeAliases  map[*syntax.Name]*valueType
	instances    instanceTable
	seed         maphash.Seed
	regexps      map[string]*regexp.Regexp
	noFields     *layout
	implicitName *syntax.Name // NAME
	recordCount  int32

	locals   []local
	stack    []Value // operands being gathered
	envs     []*env  // reused; those below envCount are in use
	envCount int
	depth    int // of resolve
	here     env // empty, for folding operations where they are written

	scratchDrafts []*draft // reused; those below draftCount are in use
	draftCount    int

	// shortCircuits is what Options.ShortCircuitCond said when there were askedAt-1 classes.
	shortCircuits bool
	askedAt       int
}

// scope is what the statement or expression being evaluated stands in.
type scope struct {
	start      diag.Pos // of the statement
	record     *draft
	multiclass *template
	loop       *loop
	lets       []letBinding
	defsets    []*defset
	nested     bool // a defvar here is local
	innerStart int  // the locals from here on are in the innermost scope
	bodyStart  int  // the locals from here on hide the record's fields
	// iterationStart is one more than the index of the first local that
	// !foreach, !filter or !foldl has declared; 0 outside them.
	iterationStart int
}

func load(files *diag.FileSet, path string, opts Options, report *diag.Report, limit budget) *Records {
	if opts.ReadFile == nil {
		opts.ReadFile = ReadFile
	}
	e := &evaluator{
		Records:      &Records{files: files},
		typeTable:    newTypeTable(),
		sources:      sources{included: map[string]sourceText{}, seen: map[string]bool{}},
		options:      opts,
		report:       report,
		granted:      limit,
		left:         limit,
		seed:         maphash.MakeSeed(),
		regexps:      map[string]*regexp.Regexp{},
		multiclasses: map[*syntax.Name]*template{},
		typeAliases:  map[*syntax.Name]*valueType{},
	}
	e.errorsBefore = report.ErrorCount()
	e.meter(e.spendBytes)
	e.noFields = &layout{symbols: &e.symbols}
	if e.main = e.openMain(path); e.main == nil {
		return nil
	}
	e.parser = syntax.NewParser(e.main, opts.Defines, e.openInclude, report)
	e.symbols.names = e.parser.Names()
	e.implicitName = e.symbols.names.Intern("NAME")
	e.run()
	if report.ErrorCount() > e.errorsBefore {
		return nil
	}
	return e.Records
}

func (e *evaluator) run() {
	defer func() {
		if e.aborted {
			_ = recover()
		}
	}()
	for s := e.parser.Next(); s != nil; s = e.parser.Next() {
		// Without some of the text, only syntax errors can be trusted.
		if !e.parser.MissedText() {
			e.statement(s)
		}
	}
}
