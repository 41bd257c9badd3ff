// Package doc collects what the documentation says of a dialect.
package doc

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/attrtype"
	"github.com/rules-ods/rules_ods/tool/ods/enum"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// A Dialect is a dialect with all that belongs to it.
type Dialect struct {
	*ods.Dialect
	OpGroups []*OpGroup
	// The constraints are those that are no AttrDef or TypeDef.
	AttrConstraints, TypeConstraints []Prose
	Attrs, Types                     []*attrtype.Def
	// Enums are all those of the input, since an enum names no dialect.
	Enums []*enum.Enum
}

// Prose is the text that documents a definition.
type Prose struct{ Summary, Description string }

func readProse(rec *tablegen.Record) Prose {
	return Prose{ods.String(rec, "summary"), ods.String(rec, "description")}
}

// An OpGroup is an OpDocGroup, or a single op with no prose.
type OpGroup struct {
	Prose
	Ops []*opdef.Doc

	sortKey string
}

// ReadDialect reads the dialect that -dialect=name selects, with those of the ops
// that belong to it. It returns nil after an error.
func ReadDialect(m *ods.Model, name string, ops, enums []*tablegen.Record, keepOrder bool) *Dialect {
	all := m.Records.DerivedFrom
	if len(all("Dialect")) == 0 {
		m.Report.Errorf(0, "%s defines no dialect to document", m.Records.Files()[0])
	}
	dialect := m.SelectDialect(all("Dialect"), name)
	if dialect == nil {
		return nil
	}
	own := func(records []*tablegen.Record, field string) []*tablegen.Record {
		return slices.DeleteFunc(slices.Clone(records), func(rec *tablegen.Record) bool {
			owner := ods.Def(rec, field)
			return owner == nil || m.Dialect(owner) != dialect
		})
	}
	constraints := func(class string) (list []Prose) {
		for _, rec := range own(all(class), "dialect") {
			if !rec.IsA("AttrOrTypeDef") {
				list = append(list, readProse(rec))
			}
		}
		return list
	}
	return &Dialect{
		Dialect:         dialect,
		OpGroups:        groupOps(m, own(ops, "opDialect"), keepOrder),
		AttrConstraints: constraints("DialectAttr"),
		TypeConstraints: constraints("DialectType"),
		Attrs:           attrtype.Read(m, own(all("AttrDef"), "dialect")),
		Types:           attrtype.Read(m, own(all("TypeDef"), "dialect")),
		Enums:           Enums(m, enums),
	}
}

// groupOps sorts groups by their summaries among single ops by their mnemonics.
// With keepOrder, groups follow the single ops, and both go by their records' names.
func groupOps(m *ods.Model, ops []*tablegen.Record, keepOrder bool) []*OpGroup {
	var groups []*OpGroup
	byRecord := map[*tablegen.Record]*OpGroup{}
	for _, op := range ops {
		rec := ods.Def(op, "opDocGroup")
		group := byRecord[rec]
		if group == nil {
			group = &OpGroup{}
			if rec != nil {
				group.Prose, byRecord[rec] = readProse(rec), group
			}
			group.sortKey = strings.ToLower(cmp.Or(group.Summary, ods.String(op, "opName")))
			groups = append(groups, group)
		}
		group.Ops = append(group.Ops, opdef.ReadDoc(m, op))
	}
	if keepOrder {
		for _, rec := range m.Records.DerivedFrom("OpDocGroup") {
			if i := slices.Index(groups, byRecord[rec]); i >= 0 {
				groups = append(slices.Delete(groups, i, i+1), byRecord[rec])
			}
		}
		return groups
	}
	slices.SortStableFunc(groups, func(a, b *OpGroup) int { return strings.Compare(a.sortKey, b.sortKey) })
	return groups
}

// Enums reads records of class EnumInfo.
func Enums(m *ods.Model, records []*tablegen.Record) []*enum.Enum {
	var enums []*enum.Enum
	for _, rec := range records {
		enums = append(enums, enum.Read(m, rec))
	}
	return enums
}

// named finds the dialect of a name. An older mlir-tblgen ignores -dialect on most pages, so one
// that names none is no mistake there.
func named(m *ods.Model, name string) *tablegen.Record {
	for _, rec := range m.Records.DerivedFrom("Dialect") {
		if name != "" && ods.String(rec, "name") == name {
			return rec
		}
	}
	return nil
}

// OfDialect keeps the records whose field is the named dialect, if there is one.
func OfDialect(m *ods.Model, name string, records []*tablegen.Record, field string) []*tablegen.Record {
	if named(m, name) == nil {
		return records
	}
	return slices.DeleteFunc(slices.Clone(records), func(rec *tablegen.Record) bool {
		owner := ods.Def(rec, field)
		return owner == nil || ods.String(owner, "name") != name
	})
}

// WithoutOthersEnums drops the enums in the C++ namespace of a dialect other than the named one.
func WithoutOthersEnums(m *ods.Model, name string, enums []*tablegen.Record) []*tablegen.Record {
	own := named(m, name)
	if own == nil {
		return enums
	}
	namespace := func(rec *tablegen.Record) string { return strings.Trim(ods.String(rec, "cppNamespace"), ": ") }
	isOthers := map[string]bool{}
	for _, rec := range m.Records.DerivedFrom("Dialect") {
		// Any dialect may have enums in the builtin dialect's namespace.
		isOthers[namespace(rec)] = namespace(rec) != namespace(own) && ods.String(rec, "name") != "builtin"
	}
	return slices.DeleteFunc(slices.Clone(enums), func(rec *tablegen.Record) bool { return isOthers[namespace(rec)] })
}
