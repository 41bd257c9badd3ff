package main

import "strings"

// tblgenGenerators is every generator of mlir-tblgen 22, so that one that
// odsgen lacks is not taken for a typo.
func tblgenGenerators() []string {
	return strings.Fields(`
		gen-attr-constraint-decls gen-attr-constraint-defs gen-attr-interface-decls
		gen-attr-interface-defs gen-attr-interface-docs gen-attrdef-decls gen-attrdef-defs
		gen-attrdef-doc gen-avail-interface-decls gen-avail-interface-defs gen-bytecode
		gen-convertible-llvmir-intrinsics gen-dialect-decls gen-dialect-defs gen-dialect-doc
		gen-dialect-interface-decls gen-directive-decl gen-enum-decls gen-enum-defs gen-enum-doc
		gen-enum-from-llvmir-conversions gen-enum-to-llvmir-conversions
		gen-intr-from-llvmir-conversions gen-llvmir-conversions gen-llvmir-intrinsics gen-op-decls
		gen-op-defs gen-op-doc gen-op-from-llvmir-conversions gen-op-interface-decls
		gen-op-interface-defs gen-op-interface-docs gen-openmp-clause-ops gen-pass-capi-header
		gen-pass-capi-impl gen-pass-decls gen-pass-doc gen-python-enum-bindings
		gen-python-op-bindings gen-rewriters gen-spirv-attr-utils gen-spirv-avail-impls
		gen-spirv-capability-implication gen-spirv-enum-avail-decls gen-spirv-enum-avail-defs
		gen-spirv-serialization gen-tosa-avail-impls gen-type-constraint-decls
		gen-type-constraint-defs gen-type-interface-decls gen-type-interface-defs
		gen-type-interface-docs gen-typedef-decls gen-typedef-defs gen-typedef-doc verify-openmp-ops`)
}

// ignoredOptions are the options of mlir-tblgen that change nothing that
// odsgen generates. Build scripts pass them all the same.
var ignoredOptions = []option{
	{name: "asmformat-error-is-fatal", value: switchValue},
	{name: "long-string-literals", value: switchValue},
	{name: "time-phases", value: switchValue},
	{name: "bind-dialect", value: textValue},
	{name: "dialect-extension", value: textValue},
	{name: "dialect-opclass-base", value: textValue},
	{name: "directives-dialect", value: textValue},
	{name: "llvmir-intrinsics-access-group-regexp", value: textValue},
	{name: "llvmir-intrinsics-alias-analysis-regexp", value: textValue},
	{name: "llvmir-intrinsics-filter", value: textValue},
}
