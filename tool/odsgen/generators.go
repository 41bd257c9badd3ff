package main

import (
	"github.com/rules-ods/rules_ods/tool/emit/attrtype"
	"github.com/rules-ods/rules_ods/tool/emit/constraints"
	"github.com/rules-ods/rules_ods/tool/emit/dialect"
	"github.com/rules-ods/rules_ods/tool/emit/interfaces"
	"github.com/rules-ods/rules_ods/tool/emit/op"
	"github.com/rules-ods/rules_ods/tool/emit/passes"
	"github.com/rules-ods/rules_ods/tool/ods"
)

// A generator makes one output in two steps. The first reads the model and
// reports its mistakes. Only if no generator has found any does the second, the
// text that the first returns, run; it may run beside others.
type generator struct {
	flag, help string
	read       readFunc
}

type readFunc func(m *ods.Model, opts options) text

// The first is the default. ./dev tidy copies the flags to rules/private/odsgen_generators.bzl.
var generators = []generator{
	{"print-records", "all records, as text", printRecords},
	{"dump-json", "all records, as JSON", dumpJSON},
	{"gen-dialect-decls", "the class of a dialect", dialectGenerator(dialect.Declarations)},
	{"gen-dialect-defs", "its definitions", dialectGenerator(dialect.Definitions)},
	{"gen-op-decls", "the classes of ops", opGenerator(op.WriteDeclarations)},
	{"gen-op-defs", "their definitions", opGenerator(op.WriteDefinitions)},
	{"gen-enum-decls", "enums", enumDeclarations},
	{"gen-enum-defs", "their conversions", enumDefinitions},
	{"gen-attrdef-decls", "the classes of attributes", attrGenerator(attrtype.Declarations)},
	{"gen-attrdef-defs", "their definitions", attrGenerator(attrtype.Definitions)},
	{"gen-typedef-decls", "the classes of types", typeGenerator(attrtype.Declarations)},
	{"gen-typedef-defs", "their definitions", typeGenerator(attrtype.Definitions)},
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
	{"gen-op-interface-decls", "the classes of op interfaces", interfaceGenerator(ods.OpInterface, interfaces.Declarations)},
	{"gen-op-interface-defs", "their definitions", interfaceGenerator(ods.OpInterface, interfaces.Definitions)},
	{"gen-attr-interface-decls", "the classes of attribute interfaces", interfaceGenerator(ods.AttrInterface, interfaces.Declarations)},
	{"gen-attr-interface-defs", "their definitions", interfaceGenerator(ods.AttrInterface, interfaces.Definitions)},
	{"gen-type-interface-decls", "the classes of type interfaces", interfaceGenerator(ods.TypeInterface, interfaces.Declarations)},
	{"gen-type-interface-defs", "their definitions", interfaceGenerator(ods.TypeInterface, interfaces.Definitions)},
	{"gen-dialect-interface-decls", "the classes of dialect interfaces", interfaceGenerator(ods.DialectInterface, interfaces.DialectDeclarations)},
	{"gen-attr-constraint-decls", "the functions of attribute constraints", attrConstraintGenerator(constraints.Declarations)},
	{"gen-attr-constraint-defs", "their definitions", attrConstraintGenerator(constraints.Definitions)},
	{"gen-type-constraint-decls", "the functions of type constraints", typeConstraintGenerator(constraints.Declarations)},
	{"gen-type-constraint-defs", "their definitions", typeConstraintGenerator(constraints.Definitions)},
	{"gen-pass-decls", "the base classes, options and registration of passes", passGenerator("name", passes.Declarations)},
	{"gen-pass-capi-header", "the C API of passes", passGenerator("prefix", passes.CHeader)},
	{"gen-pass-capi-impl", "its definitions", passGenerator("prefix", passes.CDefinitions)},
	{"gen-bytecode", "bytecode readers and writers of attributes and types", generateBytecode},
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

func printRecords(m *ods.Model, _ options) text { return m.Records.Print }

func dumpJSON(m *ods.Model, _ options) text { return m.Records.WriteJSON }
