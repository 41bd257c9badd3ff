// Command compile_commands writes tablegen_compile_commands.yml, from which
// tblgen-lsp-server takes each file's include directories. It asks Bazel for
// the generator actions, so it covers LLVM's gentbl rules as well as ours.
package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
)

const (
	output = "tablegen_compile_commands.yml"
	usage  = "usage: bazel run @rules_ods//editor/compile_commands [-- [--BUILD_FLAG...] [PATTERN...]]"
	// partialAnswer is the exit code of a query that skipped broken packages.
	partialAnswer = 3
)

func main() {
	log.SetFlags(0)
	log.SetPrefix("compile_commands: ")
	workspace := os.Getenv("BUILD_WORKSPACE_DIRECTORY")
	if workspace == "" || slices.Contains(os.Args, "--help") {
		log.Fatal(usage)
	}
	var flags, patterns []string
	for _, arg := range os.Args[1:] {
		if strings.HasPrefix(arg, "-") {
			flags = append(flags, arg)
		} else {
			patterns = append(patterns, `"`+arg+`"`)
		}
	}
	if err := write(workspace, flags, cmp.Or(strings.Join(patterns, " + "), "//...")); err != nil {
		log.Fatal(err)
	}
}

func write(workspace string, flags []string, scope string) error {
	scratch, err := os.MkdirTemp("", "compile_commands")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)

	// Naming the targets first spares Bazel from analysing the rest of the workspace.
	targets, err := bazel("query", "--keep_going", fmt.Sprintf(`kind("^_op_library rule|gentbl_rule rule", %s)`, scope))
	if exit := (*exec.ExitError)(nil); err != nil && (!errors.As(err, &exit) || exit.ExitCode() != partialAnswer) {
		return err
	}
	if targets == "" {
		return fmt.Errorf("%s has no op_library or gentbl target", scope)
	}
	list, query := filepath.Join(scratch, "targets"), filepath.Join(scratch, "query")
	expression := `mnemonic("OdsGen|TblGen|TdGenerate", set("` + strings.ReplaceAll(targets, "\n", `" "`) + `"))`
	if err := errors.Join(os.WriteFile(list, []byte(targets), 0o666), os.WriteFile(query, []byte(expression), 0o666)); err != nil {
		return err
	}
	// This makes the .td files that are generated, and runs no generator.
	if _, err := bazel(append([]string{"build", "--output_groups=td_files", "--show_result=0", "--target_pattern_file=" + list}, flags...)...); err != nil {
		return err
	}
	actions, err := bazel(append([]string{"aquery", "--output=jsonproto", "--query_file=" + query}, flags...)...)
	if err != nil {
		return err
	}
	var graph actionGraph
	if err := json.Unmarshal([]byte(actions), &graph); err != nil {
		return fmt.Errorf("reading the output of bazel aquery: %w", err)
	}
	execRoot, err := bazel("info", "execution_root")
	if err != nil {
		return err
	}
	entries := graph.entries(roots{workspace, execRoot})
	if err := os.WriteFile(filepath.Join(workspace, output), entries.yaml(), 0o666); err != nil {
		return err
	}
	fmt.Printf("Wrote %s, for %d files\n", output, len(entries))
	return nil
}

func bazel(args ...string) (string, error) {
	cmd := exec.Command(cmp.Or(os.Getenv("BAZEL"), "bazel"), args...)
	cmd.Dir, cmd.Stderr = os.Getenv("BUILD_WORKING_DIRECTORY"), os.Stderr
	out, err := cmd.Output()
	if errors.Is(err, exec.ErrNotFound) {
		err = fmt.Errorf("%w; set BAZEL to the command that runs Bazel", err)
	} else if err != nil {
		err = fmt.Errorf("bazel %s: %w", args[0], err)
	}
	return strings.TrimSpace(strings.ReplaceAll(string(out), "\r\n", "\n")), err
}
