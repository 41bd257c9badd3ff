package upstream

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
	"github.com/rules-ods/rules_ods/tool/mlir"
)

var readInstallation = sync.OnceValues(func() (*Installation, error) {
	tc, err := harness.FindToolchain()
	if err != nil {
		return nil, err
	}
	return ReadInstallation(tc)
})

func installation(t *testing.T) *Installation {
	t.Helper()
	in, err := readInstallation()
	if err != nil {
		t.Fatal(err)
	}
	return in
}

var typeID = regexp.MustCompile(`MLIR_(?:DECLARE|DEFINE)_EXPLICIT_TYPE_ID\((?:::)?([\w:]+)\)`)

// TestEachRowGenerates also checks that the output is about the same classes as
// the installed file. The long tests compile it.
func TestEachRowGenerates(t *testing.T) {
	in := installation(t)
	if count := len(Rows(GeneratorFlags...)); count < 600 || count != 718 && harness.MLIR(t).Major == mlir.Default {
		t.Errorf("the flags select %d rows of the table, want all 718", count)
	}
	for _, row := range Rows(GeneratorFlags...) {
		t.Run(row.Name, func(t *testing.T) {
			t.Parallel()
			files, err := harness.Ours(GeneratorFlags...).Generate(nil, row)
			if err != nil {
				t.Fatal(err)
			}
			reference := in.Files
			// Another version may have made the file from another input.
			if tc := harness.MLIR(t); tc.Major != mlir.Default && tc.BuildDir == "" {
				if reference, err = harness.Reference.Generate(nil, row); err != nil {
					t.Fatal(err)
				}
			}
			want, got := captures(typeID, reference[row.Name]), captures(typeID, files[row.Name])
			// Our Properties have the TypeID of their op.
			want = slices.DeleteFunc(want, func(class string) bool { return strings.HasSuffix(class, "::Properties") })
			if !slices.Equal(want, got) {
				t.Errorf("the classes with a TypeID are %v, want %v", got, want)
			}
		})
	}
}
