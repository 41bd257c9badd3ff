// Package mlir has all that depends on the version of MLIR.
package mlir

// Version is the major version of MLIR that the model and the generated code are for.
const Version = "22"

// OtherVersionAdvice tells the users of another version what to do.
const OtherVersionAdvice = "for another version use its mlir-tblgen; in Bazel, --@rules_ods//rules:tblgen=@llvm-project//mlir:mlir-tblgen"

// Marks tell an old version by the class that it lacks, since .td files state none. The oldest comes first.
var Marks = [...]struct{ Has, Lacks, Version string }{
	{"Property", "IntProp", "19 or older"},
	{"Type", "FixedVectorOfAnyRank", "19 or older"},
	{"Constraint", "PropConstraint", "20 or older"},
	{"Interface", "DialectInterface", "21"},
	{"Type", "VectorOfMinLength", "21"},
}
