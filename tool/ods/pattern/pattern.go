// Package pattern reads declarative rewrite rules (PatternBase.td) into a checked
// model: a tree to match, conditions, and a list of steps that rewrite.
package pattern

import (
	"math"
	"slices"
	"strconv"

	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

const (
	// maxNodes bounds a pattern, whose text can be far smaller than its tree.
	maxNodes = 100_000
	// maxBenefit is the largest that mlir::PatternBenefit holds.
	maxBenefit = math.MaxUint16 - 1
)

// A Pattern is one rewrite rule.
type Pattern struct {
	Name    string // of its C++ struct
	Benefit int64
	// GeneratedOps are the sorted names of the ops that the result patterns create.
	GeneratedOps []string

	Root *OpMatch
	// OpCount is the number of ops in the source pattern.
	OpCount int
	// Matched are the symbols that matching gives a value.
	Matched    []*Symbol
	Equalities []Equality
	Conditions []Condition
	// Steps follow a match. After them the root op is replaced or, if it declares
	// no results, erased.
	Steps []Step
	// Snippets are the user's C++ that can see the pattern's symbols by name.
	Snippets []string
}

// Read returns every pattern, in the order in which they are registered.
func Read(m *ods.Model) []*Pattern {
	records := m.Records.DerivedFrom("Pattern")
	shared := findSharedDags(records)
	patterns := make([]*Pattern, len(records))
	anonymous := 0
	for i, rec := range records {
		r := reader{Pattern: &Pattern{Name: rec.Name()}, model: m, record: rec, shared: shared, scope: map[string]*Symbol{}}
		if rec.Anonymous() {
			r.Name = "GeneratedConvert" + strconv.Itoa(anonymous)
			anonymous++
		}
		r.read()
		patterns[i] = r.Pattern
	}
	return patterns
}

// A reader builds one pattern.
type reader struct {
	*Pattern
	model  *ods.Model
	record *tablegen.Record
	shared *sharedDags
	// scope holds nil for a name whose binding had a mistake.
	scope   map[string]*Symbol
	symbols int
}

func (r *reader) read() {
	defer r.model.About("pattern", r.record).End()
	r.model.CheckIdentifier(r.Name, "a pattern", r.record.Pos())
	source, ok := r.record.Value("sourcePattern").(*tablegen.Dag)
	if !ok {
		r.errorf(0, "the pattern has no source pattern")
		return
	}
	results, constraints, supplemental := r.dags("resultPatterns"), r.dags("constraints"), r.dags("supplementalPatterns")
	if !fitsLimit(slices.Concat([]*tablegen.Dag{source}, results, supplemental)) {
		r.errorf(0, "the pattern is over the limit of %d nodes", maxNodes)
		return
	}
	if !r.readSource(source) {
		return
	}
	r.readBenefit()
	for _, dag := range constraints {
		r.readCondition(dag)
	}
	r.readResults(results)
	slices.Sort(r.GeneratedOps)
	r.GeneratedOps = slices.Compact(r.GeneratedOps)
	listed := len(r.GeneratedOps)
	for _, dag := range supplemental {
		r.readTopLevel(dag, auxiliary)
	}
	r.GeneratedOps = r.GeneratedOps[:listed]
}

func (r *reader) dags(field string) []*tablegen.Dag {
	list, ok := r.record.Value(field).(*tablegen.List)
	if !ok {
		return nil
	}
	dags := make([]*tablegen.Dag, 0, len(list.Elems))
	for _, elem := range list.Elems {
		if dag, ok := elem.(*tablegen.Dag); ok {
			dags = append(dags, dag)
		} else {
			r.errorf(0, "expected a dag in '%s', not %s", field, ods.DescribeValue(elem))
		}
	}
	return dags
}

func fitsLimit(dags []*tablegen.Dag) bool {
	nodes := 0
	for len(dags) > 0 && nodes <= maxNodes {
		dag := dags[len(dags)-1]
		dags = dags[:len(dags)-1]
		nodes += 1 + len(dag.Args)
		for _, arg := range dag.Args {
			if child, ok := arg.Value.(*tablegen.Dag); ok {
				dags = append(dags, child)
				nodes--
			}
		}
	}
	return nodes <= maxNodes
}

func (r *reader) readBenefit() {
	dag, ok := r.record.Value("benefitDelta").(*tablegen.Dag)
	if !ok {
		dag = &tablegen.Dag{}
	}
	var delta int64
	if ok = len(dag.Args) == 1; ok {
		delta, ok = tablegen.AsInt(dag.Args[0].Value)
	}
	r.Benefit = int64(r.OpCount) + delta
	if !ok {
		r.errorf(dag.Pos, "expected 'addBenefit' and one integer")
	} else if r.Benefit < 0 || r.Benefit > maxBenefit {
		r.errorf(dag.Pos, "the benefit comes to %d, which is not between 0 and %d", r.Benefit, maxBenefit)
	}
}

// errorf reports at pos or, if that is unknown, at the pattern.
func (r *reader) errorf(pos diag.Pos, format string, args ...any) *diag.Diagnostic {
	return r.model.Report.Errorf(ods.FirstPos(pos, r.record.Pos()), format, args...)
}
