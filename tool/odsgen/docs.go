package main

import (
	"github.com/rules-ods/rules_ods/tool/emit/markdown"
	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/attrtype"
	"github.com/rules-ods/rules_ods/tool/ods/doc"
	"github.com/rules-ods/rules_ods/tool/ods/interfaces"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
	"github.com/rules-ods/rules_ods/tool/ods/pass"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

func (o options) markdown() markdown.Options {
	prefix, given := o["strip-prefix"]
	if !given {
		prefix = "::mlir::"
	}
	return markdown.Options{StripPrefix: prefix, Hugo: o.isSet("allow-hugo-specific-features")}
}

func selectOps(m *ods.Model, opts options) []*tablegen.Record {
	return opdef.InPartition(m, opdef.Records(m, opts.regex("op-include-regex"), opts.regex("op-exclude-regex")), opts["op-partition"])
}

func readDialectDoc(m *ods.Model, opts options) *doc.Dialect {
	return doc.ReadDialect(m, opts["dialect"], selectOps(m, opts), selectEnums(m, opts), opts.isSet("keep-op-source-order"))
}

func dialectDoc(m *ods.Model, opts options) text {
	dialect := readDialectDoc(m, opts)
	return whole(func() []byte { return markdown.Dialect(dialect, opts.markdown()) })
}

func opDoc(m *ods.Model, opts options) text {
	if m.MLIR.Has(mlir.DocsByDialect) {
		dialect := readDialectDoc(m, opts)
		return whole(func() []byte { return markdown.OpGroups(dialect.OpGroups, opts.markdown()) })
	}
	var ops []*opdef.Doc
	for _, rec := range doc.OfDialect(m, opts["dialect"], selectOps(m, opts), "opDialect") {
		ops = append(ops, opdef.ReadDoc(m, rec))
	}
	return whole(func() []byte { return markdown.Ops(ops, opts.markdown()) })
}

func defDoc(class string) readFunc {
	return func(m *ods.Model, opts options) text {
		if m.MLIR.Has(mlir.DocsByDialect) {
			dialect := readDialectDoc(m, opts)
			return whole(func() []byte {
				return markdown.Defs(map[string][]*attrtype.Def{"AttrDef": dialect.Attrs, "TypeDef": dialect.Types}[class])
			})
		}
		return emitted(markdown.Defs, attrtype.Read(m, doc.OfDialect(m, opts["dialect"], m.Records.DerivedFrom(class), "dialect")))
	}
}

func enumDoc(m *ods.Model, opts options) text {
	return emitted(markdown.Enums, doc.Enums(m, doc.WithoutOthersEnums(m, opts["dialect"], selectEnums(m, opts))))
}

func passDoc(m *ods.Model, _ options) text {
	return emitted(markdown.Passes, pass.All(m))
}

func interfaceDoc(kind interfaces.Kind) readFunc {
	return func(m *ods.Model, _ options) text {
		all := interfaces.All(m, kind)
		return whole(func() []byte { return markdown.Interfaces(kind, all) })
	}
}
