// Package generators is the one table of generators, for odsgen, Gazelle and the rules.
package generators

// Output says what a generator writes.
type Output uint8

// The kinds of output.
const (
	Records Output = iota // TableGen's records, whatever their classes
	Declarations
	Definitions
	CDeclarations
	CDefinitions
	Markdown
	Python
	Translation // C++ that converts to or from LLVM IR
)

// A Generator is one that odsgen has.
type Generator struct {
	// Flag has no dash.
	Flag string
	// Reads names the kind of record that the output is made from.
	Reads  string
	Output Output
	Help   string
}

// All has the default first, and each kind's declarations before its definitions.
var All = []Generator{
	{"print-records", "", Records, "all records, as text"},
	{"dump-json", "", Records, "all records, as JSON"},
	{"gen-dialect-decls", "dialect", Declarations, "the class of a dialect"},
	{"gen-dialect-defs", "dialect", Definitions, "its definitions"},
	{"gen-op-decls", "op", Declarations, "the classes of ops"},
	{"gen-op-defs", "op", Definitions, "their definitions"},
	{"gen-enum-decls", "enum", Declarations, "enums"},
	{"gen-enum-defs", "enum", Definitions, "their conversions"},
	{"gen-attrdef-decls", "attribute", Declarations, "the classes of attributes"},
	{"gen-attrdef-defs", "attribute", Definitions, "their definitions"},
	{"gen-typedef-decls", "type", Declarations, "the classes of types"},
	{"gen-typedef-defs", "type", Definitions, "their definitions"},
	{"gen-rewriters", "pattern", Definitions, "rewrite patterns"},
	{"gen-dialect-doc", "dialect", Markdown, "Markdown for a whole dialect"},
	{"gen-op-doc", "op", Markdown, "Markdown for ops"},
	{"gen-attrdef-doc", "attribute", Markdown, "Markdown for attributes"},
	{"gen-typedef-doc", "type", Markdown, "Markdown for types"},
	{"gen-enum-doc", "enum", Markdown, "Markdown for enums"},
	{"gen-pass-doc", "pass", Markdown, "Markdown for passes"},
	{"gen-op-interface-docs", "op-interface", Markdown, "Markdown for op interfaces"},
	{"gen-attr-interface-docs", "attribute-interface", Markdown, "Markdown for attribute interfaces"},
	{"gen-type-interface-docs", "type-interface", Markdown, "Markdown for type interfaces"},
	{"gen-op-interface-decls", "op-interface", Declarations, "the classes of op interfaces"},
	{"gen-op-interface-defs", "op-interface", Definitions, "their definitions"},
	{"gen-attr-interface-decls", "attribute-interface", Declarations, "the classes of attribute interfaces"},
	{"gen-attr-interface-defs", "attribute-interface", Definitions, "their definitions"},
	{"gen-type-interface-decls", "type-interface", Declarations, "the classes of type interfaces"},
	{"gen-type-interface-defs", "type-interface", Definitions, "their definitions"},
	{"gen-dialect-interface-decls", "dialect-interface", Declarations, "the classes of dialect interfaces"},
	{"gen-attr-constraint-decls", "attribute-constraint", Declarations, "the functions of attribute constraints"},
	{"gen-attr-constraint-defs", "attribute-constraint", Definitions, "their definitions"},
	{"gen-type-constraint-decls", "type-constraint", Declarations, "the functions of type constraints"},
	{"gen-type-constraint-defs", "type-constraint", Definitions, "their definitions"},
	{"gen-pass-decls", "pass", Declarations, "the base classes, options and registration of passes"},
	{"gen-pass-capi-header", "pass", CDeclarations, "the C API of passes"},
	{"gen-pass-capi-impl", "pass", CDefinitions, "its definitions"},
	{"gen-bytecode", "bytecode", Definitions, "bytecode readers and writers of attributes and types"},
	{"gen-python-op-bindings", "op", Python, "Python classes and functions for the ops of a dialect"},
	{"gen-python-enum-bindings", "enum", Python, "Python classes for enums, and builders of their attributes"},
	{"gen-llvmir-conversions", "op", Translation, "conversions of ops to LLVM IR"},
	{"gen-op-from-llvmir-conversions", "op", Translation, "conversions of LLVM's instructions to ops"},
	{"gen-intr-from-llvmir-conversions", "op", Translation, "conversions of LLVM's intrinsics to ops"},
	{"gen-convertible-llvmir-intrinsics", "op", Translation, "the list of those intrinsics"},
	{"gen-enum-to-llvmir-conversions", "enum", Translation, "conversions of enums to LLVM's"},
	{"gen-enum-from-llvmir-conversions", "enum", Translation, "conversions of LLVM's enums to MLIR's"},
}

// Lacking are the other generators of mlir-tblgen.
var Lacking = []string{
	"gen-avail-interface-decls",
	"gen-avail-interface-defs",
	"gen-directive-decl",
	"gen-llvmir-intrinsics",
	"gen-openmp-clause-ops",
	"gen-spirv-attr-utils",
	"gen-spirv-avail-impls",
	"gen-spirv-capability-implication",
	"gen-spirv-enum-avail-decls",
	"gen-spirv-enum-avail-defs",
	"gen-spirv-serialization",
	"gen-tosa-avail-impls",
	"verify-openmp-ops",
}
