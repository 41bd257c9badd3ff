package main

import (
	"bytes"
	"io"
	"regexp"
	"strconv"

	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

func dialectGenerator(emit func(*ods.Dialect) []byte) runFunc {
	return func(records *tablegen.Records, opts options, report *diag.Report) []byte {
		return emit(ods.NewModel(records, report).SelectDialect(records.DerivedFrom("Dialect"), opts["dialect"]))
	}
}

func opGenerator(emit func(to io.Writer, ops []*ods.Op, shards int) error) runFunc {
	return func(records *tablegen.Records, opts options, report *diag.Report) []byte {
		ops := ods.NewModel(records, report).Ops(opts.regex("op-include-regex"), opts.regex("op-exclude-regex"))
		if report.HasErrors() {
			return nil
		}
		shards, _ := strconv.ParseUint(opts["op-shard-count"], 0, 16) // 0 without the option
		var text bytes.Buffer
		_ = emit(&text, ops, int(shards)) // a Buffer takes every write
		return text.Bytes()
	}
}

// regex is nil for an option that is absent or empty.
func (o options) regex(name string) *regexp.Regexp {
	if o[name] == "" {
		return nil
	}
	return regexp.MustCompilePOSIX(o[name])
}
