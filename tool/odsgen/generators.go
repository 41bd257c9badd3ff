package main

import (
	"bytes"

	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/emit/dialect"
	"github.com/rules-ods/rules_ods/tool/emit/op"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// A generator turns records into the text of one output. Several run at once
// on the same records. The text is dropped if the report has errors.
type generator struct {
	flag, help string
	run        runFunc
}

type runFunc func(records *tablegen.Records, opts options, report *diag.Report) []byte

// The first is the default. ./dev tidy copies the flags to rules/private/odsgen_generators.bzl.
var generators = []generator{
	{"print-records", "all records, as text", printRecords},
	{"dump-json", "all records, as JSON", dumpJSON},
	{"gen-dialect-decls", "the class of a dialect", dialectGenerator(dialect.Declarations)},
	{"gen-dialect-defs", "its definitions", dialectGenerator(dialect.Definitions)},
	{"gen-op-decls", "the classes of ops", opGenerator(op.WriteDeclarations)},
	{"gen-op-defs", "their definitions", opGenerator(op.WriteDefinitions)},
	{"gen-rewriters", "rewrite patterns", rewriters},
	{"gen-dialect-doc", "Markdown for a whole dialect", dialectDoc},
	{"gen-op-doc", "Markdown for ops", opDoc},
	{"gen-attrdef-doc", "Markdown for attributes", defDoc("AttrDef")},
	{"gen-typedef-doc", "Markdown for types", defDoc("TypeDef")},
	{"gen-enum-doc", "Markdown for enums", enumDoc},
	{"gen-pass-doc", "Markdown for passes", passDoc},
	{"gen-op-interface-docs", "Markdown for op interfaces", interfaceDoc(ods.OpInterface)},
	{"gen-attr-interface-docs", "Markdown for attribute interfaces", interfaceDoc(ods.AttrInterface)},
	{"gen-type-interface-docs", "Markdown for type interfaces", interfaceDoc(ods.TypeInterface)},
}

// As in mlir-tblgen, a generator ignores the options of the others.
var generatorOptions = []option{
	{"dialect", textValue, "the dialect, for -gen-dialect-*"},
	{"op-include-regex", regexValue, "only the ops whose name matches"},
	{"op-exclude-regex", regexValue, "not the ops whose name matches"},
	{"op-shard-count", countValue, "split the op definitions into this many shards"},
	{"attrdefs-dialect", textValue, "the dialect, for -gen-attrdef-*"},
	{"typedefs-dialect", textValue, "the dialect, for -gen-typedef-*"},
	{"bytecode-dialect", textValue, "the dialect, for -gen-bytecode"},
	{"name", textValue, "the name of the group of passes, for -gen-pass-decls"},
	{"prefix", textValue, "the prefix of the C names, for -gen-pass-capi-*"},
	{"strip-prefix", textValue, "a prefix to drop from C++ names in documentation (default ::mlir::)"},
	{"allow-hugo-specific-features", switchValue, "use Hugo's shortcodes in documentation"},
}

func printRecords(records *tablegen.Records, _ options, _ *diag.Report) []byte {
	var text bytes.Buffer
	_ = records.Print(&text) // a Buffer takes every write
	return text.Bytes()
}

func dumpJSON(records *tablegen.Records, _ options, _ *diag.Report) []byte {
	var text bytes.Buffer
	_ = records.WriteJSON(&text) // a Buffer takes every write
	return text.Bytes()
}
