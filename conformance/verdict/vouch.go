package verdict

import (
	"errors"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/mlir"
)

var profileLine = regexp.MustCompile(`(?m)^` + mlir.ProfileSetting + `[\w.,=+-]*`)

// Vouch puts a line from Trial.Run in a .bazelrc, in place of the profile that is in force there or else at its end.
func Vouch(bazelrc, line string) error {
	data, err := os.ReadFile(bazelrc)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	if found := profileLine.FindAllIndex(data, -1); found != nil {
		last := found[len(found)-1]
		return os.WriteFile(bazelrc, slices.Replace(data, last[0], last[1], []byte(line)...), 0o666)
	}
	text, newline := string(data), "\n"
	if strings.Contains(text, "\r\n") {
		newline = "\r\n"
	}
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += newline
	}
	return os.WriteFile(bazelrc, []byte(text+line+newline), 0o666)
}
