package harness

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
)

// BuildOdsgen builds odsgen from the enclosing module and returns its path.
var BuildOdsgen = sync.OnceValues(func() (string, error) {
	out, err := Command("", "go", "list", "-m", "-f", "{{.Dir}}")
	if err != nil {
		return "", err
	}
	module := strings.TrimSpace(out)
	// Reading the sources also tells `go test` that its cached results depend on them.
	sources, err := ReadFS(os.DirFS(module), "tool")
	if err != nil {
		return "", err
	}
	goMod, err := os.ReadFile(filepath.Join(module, "go.mod"))
	if err != nil {
		return "", err
	}
	dir, err := Cached("odsgen", []string{runtime.Version(), string(goMod), sources.Digest()}, func(dir string) error {
		_, err := Command(module, "go", "build", "-buildvcs=false", "-o", filepath.Join(dir, "odsgen"), "./tool/odsgen")
		return err
	})
	return filepath.Join(dir, "odsgen"), err
})

// Odsgen returns the path of odsgen, and fails the test if it does not build.
func Odsgen(t testing.TB) string {
	t.Helper()
	path, err := BuildOdsgen()
	check(t, err)
	return path
}

// Generator chooses between odsgen and mlir-tblgen for each output.
type Generator struct{ odsgenFlags []string }

// Reference uses mlir-tblgen for every output.
var Reference = Generator{}

// Ours uses odsgen for the outputs that have one of the given flags, such as
// "-gen-op-decls", and mlir-tblgen for the rest.
func Ours(generatorFlags ...string) Generator { return Generator{generatorFlags} }

// OpFlags are the generators of ops and dialects.
var OpFlags = []string{"-gen-op-decls", "-gen-op-defs", "-gen-dialect-decls", "-gen-dialect-defs"}

// Output is one call of a generator.
type Output struct {
	Name  string   // the file to generate
	TD    string   // one of the caller's files, or a path under MLIR's include directory
	Flags []string // the generator flag and its options
}

// UsesOdsgen reports whether odsgen generates the output.
func (g Generator) UsesOdsgen(output Output) bool {
	return slices.ContainsFunc(output.Flags, func(flag string) bool { return slices.Contains(g.odsgenFlags, flag) })
}

// Generate returns the outputs, made from the .td files in sources.
func (g Generator) Generate(sources Files, outputs ...Output) (Files, error) {
	tc, err := FindToolchain()
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "generate")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	generated := Files{}
	for _, output := range outputs {
		tool := tc.Tool("mlir-tblgen")
		if g.UsesOdsgen(output) {
			if tool, err = BuildOdsgen(); err != nil {
				return nil, err
			}
		}
		inputs, td := sources.Reachable(output.TD), output.TD
		if len(inputs) == 0 {
			td = filepath.Join(tc.IncludeDir, td)
		}
		if err := inputs.Write(dir); err != nil {
			return nil, err
		}
		args := append([]string{"-D" + tc.Macro(), "-I", ".", "-I", tc.IncludeDir, "-I", filepath.Dir(td), td}, output.Flags...)
		if generated[output.Name], err = Command(dir, tool, args...); err != nil {
			return nil, err
		}
	}
	return generated, nil
}
