package main

import (
	"github.com/rules-ods/rules_ods/tool/emit/attrtype"
	"github.com/rules-ods/rules_ods/tool/emit/constraints"
	"github.com/rules-ods/rules_ods/tool/emit/passes"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/includes"
	"github.com/rules-ods/rules_ods/tool/ods/interfaces"
)

// A readFunc makes one output in two steps. The first reads the model and
// reports its mistakes. Only if no generator has found any does the second, the
// text that the first returns, run.
type readFunc func(m *ods.Model, opts options) text

// readers implement the table of package generators.
var readers = map[string]readFunc{
	"print-records":                     printRecords,
	"dump-json":                         dumpJSON,
	"gen-dialect-decls":                 dialectDeclarations,
	"gen-dialect-defs":                  dialectDefinitions,
	"gen-op-decls":                      opDeclarations,
	"gen-op-defs":                       opDefinitions,
	"gen-enum-decls":                    enumDeclarations,
	"gen-enum-defs":                     enumDefinitions,
	"gen-attrdef-decls":                 attrGenerator(attrtype.Declarations, includes.DefDeclarations),
	"gen-attrdef-defs":                  attrGenerator(attrtype.Definitions, includes.DefDefinitions),
	"gen-typedef-decls":                 typeGenerator(attrtype.Declarations, includes.DefDeclarations),
	"gen-typedef-defs":                  typeGenerator(attrtype.Definitions, includes.DefDefinitions),
	"gen-rewriters":                     rewriters,
	"gen-dialect-doc":                   dialectDoc,
	"gen-op-doc":                        opDoc,
	"gen-attrdef-doc":                   defDoc("AttrDef"),
	"gen-typedef-doc":                   defDoc("TypeDef"),
	"gen-enum-doc":                      enumDoc,
	"gen-pass-doc":                      passDoc,
	"gen-op-interface-docs":             interfaceDoc(interfaces.OpInterface),
	"gen-attr-interface-docs":           interfaceDoc(interfaces.AttrInterface),
	"gen-type-interface-docs":           interfaceDoc(interfaces.TypeInterface),
	"gen-op-interface-decls":            interfaceDeclarations(interfaces.OpInterface),
	"gen-op-interface-defs":             interfaceDefinitions(interfaces.OpInterface),
	"gen-attr-interface-decls":          interfaceDeclarations(interfaces.AttrInterface),
	"gen-attr-interface-defs":           interfaceDefinitions(interfaces.AttrInterface),
	"gen-type-interface-decls":          interfaceDeclarations(interfaces.TypeInterface),
	"gen-type-interface-defs":           interfaceDefinitions(interfaces.TypeInterface),
	"gen-dialect-interface-decls":       dialectInterfaces,
	"gen-attr-constraint-decls":         attrConstraintGenerator(constraints.Declarations),
	"gen-attr-constraint-defs":          attrConstraintGenerator(constraints.Definitions),
	"gen-type-constraint-decls":         typeConstraintGenerator(constraints.Declarations),
	"gen-type-constraint-defs":          typeConstraintGenerator(constraints.Definitions),
	"gen-pass-decls":                    passGenerator("name", passes.Declarations),
	"gen-pass-capi-header":              passGenerator("prefix", passes.CHeader),
	"gen-pass-capi-impl":                passGenerator("prefix", passes.CDefinitions),
	"gen-bytecode":                      generateBytecode,
	"gen-python-op-bindings":            pythonOps,
	"gen-python-enum-bindings":          pythonEnums,
	"gen-llvmir-conversions":            opExports,
	"gen-op-from-llvmir-conversions":    instructionImports,
	"gen-intr-from-llvmir-conversions":  intrinsicImports,
	"gen-convertible-llvmir-intrinsics": intrinsicList,
	"gen-enum-to-llvmir-conversions":    enumExports,
	"gen-enum-from-llvmir-conversions":  enumImports,
}

// As in mlir-tblgen, a generator ignores the options of the others.
var generatorOptions = []option{
	{"dialect", textValue, "the dialect, for -gen-dialect-* and documentation"},
	{"op-include-regex", regexValue, "only the ops whose name matches"},
	{"op-exclude-regex", regexValue, "not the ops whose name matches"},
	{"op-shard-count", countValue, "split the op definitions into this many shards"},
	{"op-partition", textValue, "only the ops of this partition"},
	{"op-registration-name", nameValue, "NAME in the function registerNAMEOperations; by default the dialect's class"},
	{"attrdefs-dialect", textValue, "the dialect, for -gen-attrdef-*"},
	{"typedefs-dialect", textValue, "the dialect, for -gen-typedef-*"},
	{"skip-included-enums", switchValue, "leave out the enums that included files define"},
	{"bytecode-dialect", textValue, "the dialect, for -gen-bytecode"},
	{"bind-dialect", textValue, "the dialect, for -gen-python-*"},
	{"dialect-extension", textValue, "if not empty, the Python ops extend a dialect that has a module of its own"},
	{"name", textValue, "the name of the group of passes, for -gen-pass-decls"},
	{"prefix", textValue, "the prefix of the C names, for -gen-pass-capi-*"},
	{"strip-prefix", textValue, "a prefix to drop from C++ names in documentation (default ::mlir::)"},
	{"keep-op-source-order", switchValue, "do not sort the ops of a dialect's documentation"},
	{"allow-hugo-specific-features", switchValue, "use Hugo's shortcodes in documentation"},
}

func printRecords(m *ods.Model, _ options) text { return m.Records.Print }

func dumpJSON(m *ods.Model, _ options) text { return m.Records.WriteJSON }
