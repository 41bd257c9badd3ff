package main

import (
	"io"
	"regexp"
	"strconv"

	"github.com/rules-ods/rules_ods/tool/emit/dialect"
	"github.com/rules-ods/rules_ods/tool/emit/op"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/includes"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

func selectDialect(m *ods.Model, opts options) *ods.Dialect {
	return m.SelectDialect(m.Records.DerivedFrom("Dialect"), opts["dialect"])
}

func dialectDeclarations(m *ods.Model, opts options) text {
	d := selectDialect(m, opts)
	return emitted(dialect.Declarations, d).including(includes.Of(m, includes.DialectDeclarations, d))
}

func dialectDefinitions(m *ods.Model, opts options) text {
	d := selectDialect(m, opts)
	return emitted(dialect.Definitions, d).including(includes.Of(m, includes.DialectDefinitions, d))
}

func readOps(m *ods.Model, opts options) op.File {
	shards, _ := strconv.ParseUint(opts["op-shard-count"], 0, 16) // 0 without the option
	f := op.File{Shards: int(shards), Partition: opts["op-partition"], RegistrationName: opts["op-registration-name"]}
	if f.Partition != "" && f.Shards > 1 {
		m.Report.Errorf(0, "-op-partition cannot be combined with -op-shard-count")
	}
	if f.Partition != "" {
		selectOps(m, opts) // for its errors
	}
	f.All = opdef.All(m, opts.regex("op-include-regex"), opts.regex("op-exclude-regex"))
	return f
}

func opDeclarations(m *ods.Model, opts options) text {
	f := readOps(m, opts)
	return text(func(to io.Writer) error { return op.WriteDeclarations(to, f) }).including(includes.Of(m, includes.OpDeclarations, f.Ops()), "GET_OP_CLASSES")
}

func opDefinitions(m *ods.Model, opts options) text {
	f := readOps(m, opts)
	return text(func(to io.Writer) error { return op.WriteDefinitions(to, f) }).including(includes.Of(m, includes.OpDefinitions, f.Ops()), f.Sections()...)
}

// regex is nil for an option that is absent or empty.
func (o options) regex(name string) *regexp.Regexp {
	if o[name] == "" {
		return nil
	}
	return regexp.MustCompilePOSIX(o[name])
}
