package cases

import (
	"regexp"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
	"github.com/rules-ods/rules_ods/tool/cxxsrc"
)

var dialectClass = regexp.MustCompile(`MLIR_DEFINE_EXPLICIT_TYPE_ID\((.*)\)`)

// checkProgram compiles all the C++ of an accepted case, and runs it if the case
// says what to expect.
func (c testCase) checkProgram(t *testing.T, testdata harness.Files) {
	beside := func(ending string) string { return testdata[strings.TrimSuffix(c.file, ".td")+ending] }
	files, source := harness.Files{}, "#include \"Driver.h\"\nusing namespace mlir;\n"+beside(".first.h")
	include := func(generator, macro string) {
		output, stderr, accepted := c.generate(t, "-gen-"+generator)
		if !accepted {
			t.Fatalf("-gen-%s fails:\n%s", generator, stderr)
		}
		files[generator+".inc"] = output
		source += "#define " + macro + "\n#include \"" + generator + ".inc\"\n#undef " + macro + "\n"
	}
	td := testdata[c.file]
	families, registration := []string{"dialect", "enum"}, ""
	for _, kind := range []string{"attr", "type", "op"} {
		if strings.Contains(td, cxxsrc.UpperCamel(kind)+"Interface<") {
			families = append(families, kind+"-interface")
		}
	}
	for _, kind := range []struct{ family, class, add string }{
		{"typedef", "TypeDef<", "addTypes"}, {"attrdef", "AttrDef<", "addAttributes"}, {"op", "", "addOperations"},
	} {
		if strings.Contains(td, kind.class) || c.flag == "-gen-"+kind.family+"-defs" {
			families = append(families, kind.family)
			registration += kind.add + "<\n#define GET_" + strings.ToUpper(kind.family) + "_LIST\n#include \"" + kind.family + "-defs.inc\"\n>();\n"
		}
	}
	for _, part := range []string{"decls", "defs"} {
		if part == "defs" {
			source += beside(".h")
		}
		for _, family := range families {
			include(family+"-"+part, "GET_"+strings.ToUpper(strings.TrimSuffix(family, "-interface"))+"_CLASSES")
		}
	}
	if c.flag == "-gen-rewriters" {
		include("rewriters", "GET_PATTERNS")
	}
	if match := dialectClass.FindStringSubmatch(files["dialect-defs.inc"]); match != nil {
		if !strings.Contains(beside(".h")+beside(".cpp"), "::initialize()") {
			source += "void " + strings.TrimPrefix(match[1], "::") + "::initialize() {\n" + registration + "}\n"
		}
		source += "void harness::registerDialects(DialectRegistry &registry) { registry.insert<" + match[1] + ">(); }\n"
	}
	files["case.cpp"] = source + beside(".cpp")

	switch program := (harness.Program{Files: files, OwnMain: beside(".cpp") != ""}); {
	case program.OwnMain:
		program.Build(t, harness.Reference).Output(t)
	case beside(".ir") != "":
		checkIR(t, program.Build(t, harness.Reference), beside(".ir"))
	default:
		files["Driver.h"] = "namespace harness { void registerDialects(mlir::DialectRegistry &); }\n"
		if _, err := harness.Compile(files, "case.cpp", "-fsyntax-only"); err != nil {
			t.Error(err)
		}
	}
}

func checkIR(t *testing.T, binary harness.Binary, lines string) {
	var inputs []harness.Input
	for line := range strings.Lines(lines) {
		verdict, op, _ := strings.Cut(strings.TrimSpace(line), " ")
		// An op with a result comes next, where a greedy parser would take it for an operand.
		inputs = append(inputs, harness.Input{Name: verdict, IR: `%i, %f = "case.values"() : () -> (i32, f32)` + "\n" + op + "\n" + `%next = "case.next"() : () -> i32`})
	}
	for _, result := range binary.Run(t, inputs) {
		if result.Crash != "" || !result.Parsed() && !strings.Contains(result.Text("parse"), "' op requires") || result.Verified() != (result.Name == "valid") || result.Verified() && result.IsLost() {
			t.Errorf("want %s:\n%s\n%s%s%s%s%s", result.Name, result.IR, result.Crash,
				result.Text("parse"), result.Text("verify"), result.Text("custom"), result.Text("reread-custom"))
		}
	}
}
