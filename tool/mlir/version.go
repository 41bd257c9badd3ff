// Package mlir has all that depends on the version of MLIR: what each version's
// generator does differently, and how to tell from the records which one a file is for.
package mlir

const (
	// Oldest and Newest are the major versions that have a profile.
	Oldest, Newest = 21, 23
	// Default is the version of records that could be from several.
	Default = 22
	// Supported names the versions in a message.
	Supported = "21, 22 and 23"
)

// The ways on from an MLIR that odsgen does not know, as lines to paste.
const (
	// TblgenSetting is a line of .bazelrc.
	TblgenSetting = "build --@rules_ods//rules:tblgen=@llvm-project//mlir:mlir-tblgen"
	// ProfileSetting is a line of .bazelrc, less the text that ParseRequest reads.
	ProfileSetting = "build --@rules_ods//rules:mlir_profile="
	// ModuleSetUp and WorkspaceSetUp tell op_library which LLVM the workspace has.
	ModuleSetUp    = `use_extension("@rules_ods//rules:extensions.bzl", "ods").llvm(tblgen = "@llvm-project//mlir:mlir-tblgen")`
	WorkspaceSetUp = `ods_repositories(tblgen = "@llvm-project//mlir:mlir-tblgen")`

	TblgenAdvice      = "to build with this MLIR's own mlir-tblgen, add this line to .bazelrc:\n  " + TblgenSetting
	ConformanceAdvice = "to see whether odsgen is still right for this MLIR, add these lines to a BUILD file and run `bazel test --test_output=all` on the target.\n" +
		"It prints each difference, or the line of .bazelrc that vouches for this commit:\n" +
		`  load("@rules_ods//conformance:defs.bzl", "ods_conformance_test")` + "\n" +
		`  ods_conformance_test(name = "ods_conformance")`
)
