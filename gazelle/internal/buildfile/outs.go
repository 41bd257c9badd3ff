// Package buildfile reads and rewrites the parts of a BUILD file that concern
// TableGen.
package buildfile

import (
	"slices"
	"strings"

	"github.com/bazelbuild/bazel-gazelle/rule"
	bzl "github.com/bazelbuild/buildtools/build"
)

// Out is an entry of an op_library's outs or of a gentbl rule's tbl_outs.
type Out struct {
	Name  string
	Flags []string
	// Keep says that the entry has a "# keep" comment.
	Keep bool
}

// Strings returns the values of a literal list of strings. A missing attribute
// is an empty list.
func Strings(expr bzl.Expr) (values []string, literal bool) {
	values = bzl.Strings(expr)
	return values, values != nil || expr == nil
}

// ParseOuts reads a literal outs or tbl_outs.
func ParseOuts(expr bzl.Expr) (outs []Out, literal bool) {
	dict := outsDict(expr)
	if dict == nil {
		return nil, false
	}
	for _, entry := range dict.List {
		name, named := entry.Key.(*bzl.StringExpr)
		flags, literal := Strings(entry.Value)
		if !named || !literal {
			return nil, false
		}
		outs = append(outs, Out{Name: name.Value, Flags: flags, Keep: HasKeep(entry)})
	}
	return outs, true
}

// HasKeep reports whether there is a "# keep" comment anywhere in expr.
func HasKeep(expr bzl.Expr) (keep bool) {
	bzl.Walk(expr, func(inner bzl.Expr, _ []bzl.Expr) { keep = keep || rule.ShouldKeep(inner) })
	return keep
}

// outsDict returns expr as a dict, converting tbl_outs' older spelling, a list
// of (flags, name) pairs. It returns nil for anything else.
func outsDict(expr bzl.Expr) *bzl.DictExpr {
	list, isList := expr.(*bzl.ListExpr)
	if !isList {
		dict, _ := expr.(*bzl.DictExpr)
		return dict
	}
	dict := &bzl.DictExpr{Comments: list.Comments, End: list.End, ForceMultiLine: true}
	for _, element := range list.List {
		pair, _ := element.(*bzl.TupleExpr)
		if pair == nil || len(pair.List) != 2 {
			return nil
		}
		name, named := pair.List[1].(*bzl.StringExpr)
		entry := &bzl.KeyValueExpr{Comments: pair.Comments}
		switch flags := pair.List[0].(type) {
		case *bzl.StringExpr:
			entry.Value = rule.ExprFromValue(strings.Fields(flags.Value))
		case *bzl.ListExpr:
			entry.Value = &bzl.ListExpr{List: flags.List, End: flags.End}
		}
		if !named || entry.Value == nil {
			return nil
		}
		entry.Key = &bzl.StringExpr{Value: name.Value}
		for _, inner := range []*bzl.Comments{pair.List[0].Comment(), name.Comment(), pair.End.Comment()} {
			entry.Before = slices.Concat(entry.Before, inner.Before, inner.Suffix)
		}
		dict.List = append(dict.List, entry)
	}
	return dict
}

// Outs is the value of an op_library's outs. Gazelle's own merger cannot merge a dict.
type Outs []Out

// BzlExpr implements rule.BzlExprValue.
func (outs Outs) BzlExpr() bzl.Expr { return outs.Merge(nil) }

// Merge implements rule.Merger. Entries that stay keep their comments.
func (outs Outs) Merge(existing bzl.Expr) bzl.Expr {
	merged := &bzl.DictExpr{}
	entries := map[string]*bzl.KeyValueExpr{}
	if dict, ok := existing.(*bzl.DictExpr); ok {
		*merged = *dict
		for _, entry := range dict.List {
			entries[entry.Key.(*bzl.StringExpr).Value] = entry
		}
	}
	merged.List = nil
	merged.ForceMultiLine = merged.ForceMultiLine || existing == nil
	sorted := slices.SortedFunc(slices.Values(outs), func(a, b Out) int { return strings.Compare(a.Name, b.Name) })
	for _, out := range sorted {
		entry := entries[out.Name]
		flags := rule.ExprFromValue(out.Flags)
		if entry == nil {
			entry = &bzl.KeyValueExpr{Key: &bzl.StringExpr{Value: out.Name}, Value: flags}
		} else if !slices.Equal(bzl.Strings(entry.Value), out.Flags) {
			entry.Value = withComments(flags.(*bzl.ListExpr), entry.Value.(*bzl.ListExpr))
		}
		if out.Keep && !HasKeep(entry) {
			entry.Before = append(entry.Before, bzl.Comment{Token: "# keep: no C++ file includes it"})
		}
		merged.List = append(merged.List, entry)
	}
	return merged
}

// withComments gives list the comments of old and of the elements that they share.
func withComments(list, old *bzl.ListExpr) *bzl.ListExpr {
	list.Comments, list.End = old.Comments, old.End
	oldValues := bzl.Strings(old)
	for i, value := range bzl.Strings(list) {
		if j := slices.Index(oldValues, value); j >= 0 {
			list.List[i] = old.List[j]
		}
	}
	return list
}
