package gazelle

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

const (
	filesPerDialect = 5
	recordsPerFile  = 12
	prose           = "Takes two operands of one type and gives a result of that type, as the manual describes at more length."
)

func repeated(format string, dialect int) string {
	var text strings.Builder
	for i := range recordsPerFile {
		fmt.Fprintf(&text, format, dialect, i, prose)
	}
	return text.String()
}

// syntheticDialects returns count .td files with five C++ files each, and as
// many .proto files of the same sizes. Each dialect builds on an earlier one.
func syntheticDialects(count int) (tableGen, protos tree) {
	tableGen, protos = tree{}, tree{}
	code := strings.Repeat("static LogicalResult verify(Operation *op) {\n  // "+prose+"\n  return success(op->getNumOperands() == 2);\n}\n", 25)
	for d := range count / filesPerDialect {
		dirOf := func(d int) string { return fmt.Sprintf("lib/group%d/d%d/", d/50, d) }
		dir := dirOf(d)
		include := func(dir, stem string) string { return fmt.Sprintf("include \"%s%s.td\"\n", dir, stem) }
		base := "include \"mlir/IR/OpBase.td\"\n"
		if d > 0 {
			base = include(dirOf(d/2), "Types")
		}
		for _, file := range []struct{ stem, macro, includes, records string }{
			{"Dialect", "UNUSED", base + fmt.Sprintf("def D%d : Dialect { let name = \"d%[1]d\"; }\n", d),
				"class D%[1]d_Op%[2]d<string mnemonic, list<Trait> traits = []> : Op<D%[1]d, mnemonic, traits> {\n  let description = [{ %[3]s }];\n}\n"},
			{"Types", "GET_TYPEDEF_CLASSES", include(dir, "Dialect") + "include \"mlir/IR/AttrTypeBase.td\"\n",
				"def D%[1]d_Type%[2]d : TypeDef<D%[1]d, \"Type%[2]d\"> {\n  let description = [{ %[3]s }];\n  let parameters = (ins \"int\":$width);\n}\n"},
			{"Ops", "GET_OP_CLASSES", include(dir, "Types"),
				"def D%[1]d_Add%[2]d : D%[1]d_Op%[2]d<\"add%[2]d\", [Pure]> {\n  let description = [{ %[3]s }];\n  let arguments = (ins D%[1]d_Type%[2]d:$lhs, I32:$rhs);\n  let results = (outs I32:$result);\n}\n"},
			{"Patterns", "UNUSED", include(dir, "Ops") + "include \"mlir/IR/PatternBase.td\"\n",
				"// %[3]s\ndef D%[1]d_Swap%[2]d : Pat<(D%[1]d_Add%[2]d $a, $b), (D%[1]d_Add%[2]d $b, $a)>;\n"},
			{"Passes", "GEN_PASS_DECL", "include \"mlir/Pass/PassBase.td\"\n",
				"def D%[1]d_Pass%[2]d : Pass<\"d%[1]d-pass%[2]d\"> {\n  let description = [{ %[3]s }];\n}\n"},
		} {
			name, text := dir+file.stem, file.includes+repeated(file.records, d)
			tableGen[name+".td"] = text
			for _, ext := range []string{".h", ".cpp"} {
				output := name + ext + ".inc"
				if file.stem == "Patterns" || file.stem == "Passes" {
					output = name + ".h.inc"
				}
				tableGen[name+ext] = fmt.Sprintf("#define %s\n#include %q\n%s", file.macro, output, code)
			}
			for i := range 3 {
				tableGen[fmt.Sprintf("%sUser%d.cpp", name, i)] = fmt.Sprintf("#include %q\n%s", name+".h", code)
			}
			message := fmt.Sprintf("syntax = \"proto3\";\npackage d%d;\nimport \"%sTypes.proto\";\n", d, dirOf(d/2))
			for i := 0; len(message) < len(text); i++ {
				message += fmt.Sprintf("// %s\nmessage %s%d {\n  int32 lhs = 1;\n  int32 rhs = 2;\n}\n", prose, file.stem, i)
			}
			protos[name+".proto"] = message
		}
	}
	return tableGen, protos
}

// cpuTime returns the user and system time of this process and its finished children.
func cpuTime(b *testing.B) (total time.Duration) {
	for _, who := range []int{syscall.RUSAGE_SELF, syscall.RUSAGE_CHILDREN} {
		var usage syscall.Rusage
		if err := syscall.Getrusage(who, &usage); err != nil {
			b.Fatal(err)
		}
		total += time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
	}
	return total
}

// BenchmarkScale times a run on an up-to-date repository against its two yardsticks.
func BenchmarkScale(b *testing.B) {
	for _, count := range []int{1000, 10000} {
		tableGen, protos := syntheticDialects(count)
		tableGenRoot, protoRoot := tableGen.write(b), protos.write(b)
		run := func(root, lang string) func() {
			return func() {
				if messages := gazelle(b, root, "-lang="+lang); messages != "" {
					b.Fatal(messages)
				}
			}
		}
		readCxx := func() {
			err := filepath.WalkDir(tableGenRoot, func(file string, _ fs.DirEntry, err error) error {
				if ext := filepath.Ext(file); err == nil && (ext == ".h" || ext == ".cpp") {
					_, err = os.ReadFile(file)
				}
				return err
			})
			if err != nil {
				b.Fatal(err)
			}
		}
		for _, job := range []struct {
			name string
			do   func()
		}{{"ods", run(tableGenRoot, "ods")}, {"proto", run(protoRoot, "proto")}, {"read-cxx", readCxx}} {
			b.Run(fmt.Sprintf("%d/%s", count, job.name), func(b *testing.B) {
				job.do()
				start := cpuTime(b)
				for b.Loop() {
					job.do()
				}
				b.ReportMetric((cpuTime(b)-start).Seconds()/float64(b.N), "cpu-s/op")
			})
		}
	}
}
