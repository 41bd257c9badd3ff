package main

import (
	"io"
	"regexp"
	"strconv"

	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

func dialectGenerator(emit func(*ods.Dialect) []byte) readFunc {
	return func(m *ods.Model, opts options) text {
		return emitted(emit, m.SelectDialect(m.Records.DerivedFrom("Dialect"), opts["dialect"]))
	}
}

func opGenerator(emit func(to io.Writer, ops []*opdef.Op, shards int) error) readFunc {
	return func(m *ods.Model, opts options) text {
		ops := opdef.All(m, opts.regex("op-include-regex"), opts.regex("op-exclude-regex"))
		shards, _ := strconv.ParseUint(opts["op-shard-count"], 0, 16) // 0 without the option
		return func(to io.Writer) error { return emit(to, ops, int(shards)) }
	}
}

// regex is nil for an option that is absent or empty.
func (o options) regex(name string) *regexp.Regexp {
	if o[name] == "" {
		return nil
	}
	return regexp.MustCompilePOSIX(o[name])
}
