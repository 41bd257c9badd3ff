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
	// Entry is where it is written, or where the output that it replaces is. It lends its comments.
	Entry *bzl.KeyValueExpr
}

// Strings returns the values of a literal list of strings. A missing attribute
// is an empty list.
func Strings(expr bzl.Expr) (values []string, literal bool) {
	values = bzl.Strings(expr)
	return values, values != nil || expr == nil
}

// ParseOuts reads a literal outs or tbl_outs.
func ParseOuts(expr bzl.Expr) (outs []Out, literal bool) {
	dict := OutsDict(expr)
	if dict == nil {
		return nil, false
	}
	for _, entry := range dict.List {
		name, named := entry.Key.(*bzl.StringExpr)
		flags, literal := Strings(entry.Value)
		if !named || !literal {
			return nil, false
		}
		outs = append(outs, Out{Name: name.Value, Flags: flags, Keep: HasKeep(entry), Entry: entry})
	}
	return outs, true
}

// HasKeep reports whether there is a "# keep" comment anywhere in expr.
func HasKeep(expr bzl.Expr) (keep bool) {
	bzl.Walk(expr, func(inner bzl.Expr, _ []bzl.Expr) { keep = keep || rule.ShouldKeep(inner) })
	return keep
}

// OutsDict returns expr as a dict, converting tbl_outs' older spelling, a list
// of (flags, name) pairs. It returns nil for anything else.
func OutsDict(expr bzl.Expr) *bzl.DictExpr {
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

// Merge implements rule.Merger. Entries that stay keep their order and their comments.
func (outs Outs) Merge(existing bzl.Expr) bzl.Expr {
	merged := &bzl.DictExpr{ForceMultiLine: true}
	if dict, ok := existing.(*bzl.DictExpr); ok {
		*merged = *dict
		merged.ForceMultiLine = dict.ForceMultiLine || len(dict.List) > 1
	}
	key := func(entry *bzl.KeyValueExpr) string { return entry.Key.(*bzl.StringExpr).Value }
	places := map[*bzl.KeyValueExpr]int{}
	for i, entry := range merged.List {
		places[entry] = i
	}
	merged.List = make([]*bzl.KeyValueExpr, len(merged.List))
	var added []*bzl.KeyValueExpr
	for _, out := range outs {
		entry := out.entry()
		if i, stays := places[out.Entry]; stays && key(entry) == key(out.Entry) {
			merged.List[i] = entry
		} else {
			added = append(added, entry)
		}
	}
	merged.List = slices.DeleteFunc(merged.List, func(entry *bzl.KeyValueExpr) bool { return entry == nil })
	for _, entry := range added {
		i := len(merged.List)
		for i > 0 && key(merged.List[i-1]) > key(entry) {
			i--
		}
		merged.List = slices.Insert(merged.List, i, entry)
	}
	return merged
}

func (out Out) entry() *bzl.KeyValueExpr {
	name, flags := &bzl.StringExpr{Value: out.Name}, rule.ExprFromValue(out.Flags)
	if out.Entry == nil {
		return &bzl.KeyValueExpr{Key: name, Value: flags}
	}
	entry := *out.Entry
	// The key may be spelled as a label.
	if written := entry.Key.(*bzl.StringExpr); written.Value != out.Name && !strings.HasSuffix(written.Value, ":"+out.Name) {
		name.Comments, entry.Key = written.Comments, name
	}
	if !slices.Equal(bzl.Strings(entry.Value), out.Flags) {
		entry.Value = withComments(flags.(*bzl.ListExpr), entry.Value.(*bzl.ListExpr))
	}
	return &entry
}

// withComments gives list the comments of old and of the elements that they share.
func withComments(list, old *bzl.ListExpr) *bzl.ListExpr {
	list.Comments, list.End = old.Comments, old.End
	oldValues := bzl.Strings(old)
	for i, value := range bzl.Strings(list) {
		if j := slices.Index(oldValues, value); j >= 0 {
			list.List[i] = old.List[j]
		} else if len(oldValues) == len(list.List) {
			*list.List[i].Comment() = *old.List[i].Comment()
		}
	}
	return list
}
