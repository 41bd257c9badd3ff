package verdict

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/rules-ods/rules_ods/tool/mlir"
)

func TestVouch(t *testing.T) {
	const line, old = mlir.ProfileSetting + "llvm-25,tblgen-2", mlir.ProfileSetting + "llvm-24,tblgen-1,Op.x=0"
	for before, want := range map[string]string{
		"":                                 line + "\n",
		"build -c opt":                     "build -c opt\n" + line + "\n",
		"# " + old + "\r\n":                "# " + old + "\r\n" + line + "\r\n",
		old + "  # ours\r\nbuild -c opt\n": line + "  # ours\r\nbuild -c opt\n",
	} {
		file := filepath.Join(t.TempDir(), ".bazelrc")
		if before != "" {
			if err := os.WriteFile(file, []byte(before), 0o666); err != nil {
				t.Fatal(err)
			}
		}
		if err := Vouch(file, line); err != nil {
			t.Fatal(err)
		}
		if got, _ := os.ReadFile(file); string(got) != want {
			t.Errorf("%q became %q, want %q", before, got, want)
		}
	}
}
