package main

import (
	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/emit/markdown"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/attrtype"
	"github.com/rules-ods/rules_ods/tool/ods/doc"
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
	return m.OpRecords(opts.regex("op-include-regex"), opts.regex("op-exclude-regex"))
}

func dialectDoc(records *tablegen.Records, opts options, report *diag.Report) []byte {
	m := ods.NewModel(records, report)
	dialect := doc.ReadDialect(m, opts["dialect"], selectOps(m, opts))
	if report.HasErrors() {
		return nil
	}
	return markdown.Dialect(dialect, opts.markdown())
}

func opDoc(records *tablegen.Records, opts options, report *diag.Report) []byte {
	m := ods.NewModel(records, report)
	var ops []*ods.OpDoc
	for _, rec := range selectOps(m, opts) {
		ops = append(ops, m.OpDoc(rec))
	}
	if report.HasErrors() {
		return nil
	}
	return markdown.Ops(ops, opts.markdown())
}

func defDoc(class string) runFunc {
	return func(records *tablegen.Records, _ options, report *diag.Report) []byte {
		return markdown.Defs(attrtype.Read(ods.NewModel(records, report), records.DerivedFrom(class)))
	}
}

func enumDoc(records *tablegen.Records, _ options, report *diag.Report) []byte {
	return markdown.Enums(doc.Enums(ods.NewModel(records, report)))
}

func passDoc(records *tablegen.Records, _ options, report *diag.Report) []byte {
	return markdown.Passes(pass.All(ods.NewModel(records, report)))
}

func interfaceDoc(kind ods.InterfaceKind) runFunc {
	return func(records *tablegen.Records, _ options, report *diag.Report) []byte {
		return markdown.Interfaces(kind, ods.NewModel(records, report).Interfaces(kind))
	}
}
