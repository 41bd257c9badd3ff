package main

// ignoredOptions are the options of mlir-tblgen that change nothing that
// odsgen generates. Build scripts pass them all the same.
var ignoredOptions = []option{
	{name: "asmformat-error-is-fatal", value: switchValue},
	{name: "long-string-literals", value: switchValue},
	{name: "time-phases", value: switchValue},
	{name: "dialect-opclass-base", value: textValue},
	{name: "directives-dialect", value: textValue},
	{name: "llvmir-intrinsics-access-group-regexp", value: textValue},
	{name: "llvmir-intrinsics-alias-analysis-regexp", value: textValue},
	{name: "llvmir-intrinsics-filter", value: textValue},
}
