package main

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
	"github.com/rules-ods/rules_ods/tests/upstream"
)

// compileTwoOps shows what the shared C++ costs where there is little to share.
func compileTwoOps(s *session) error {
	files := harness.Files{"Ops.td": syntheticDialect(2)}
	source := upstream.Include("mlir/Bytecode/BytecodeOpInterface.h", "mlir/IR/Builders.h", "mlir/IR/OpImplementation.h",
		"mlir/Interfaces/InferTypeOpInterface.h", "mlir/Interfaces/SideEffectInterfaces.h")
	var outputs []harness.Output
	for _, part := range []string{"decls", "defs"} {
		outputs = append(outputs, harness.Output{Name: part + ".inc", TD: "Ops.td", Flags: []string{"-gen-op-" + part}})
		source += "#define GET_OP_CLASSES\n" + upstream.Include(part+".inc")
	}
	return s.compile("2 ops", compilation{flags: optimized}, []string{source + upstream.Registration(outputs[1])}, files, outputs...)
}

var createOverload = regexp.MustCompile(`static (\w+) create\((::mlir::OpBuilder &builder, [^;=]*)\);`)

// builderCalls is a file with a call to each create overload that has no default
// argument.
func builderCalls(p parts) []string {
	var source strings.Builder
	source.WriteString(upstream.Include("mlir/IR/Builders.h") + p.declarations + "namespace " + p.namespace + " {\n")
	for i, overload := range createOverload.FindAllStringSubmatch(p.referenceHeader, -1) {
		op, params := overload[1], strings.ReplaceAll(overload[2], "const Properties", "const "+overload[1]+"::Properties")
		var args []string
		for _, name := range parameterName.FindAllStringSubmatch(params+",", -1) {
			args = append(args, name[1])
		}
		source.WriteString("void *call" + strconv.Itoa(i) + "(" + params + ") { return " + op + "::create(" + strings.Join(args, ", ") + ").getOperation(); }\n")
	}
	return []string{source.String() + "}\n"}
}

var parameterName = regexp.MustCompile(`[ &*](\w+),`)
