package consumer

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

type object = map[string]any

// wantLanguageServer asks the real server about the toy's ops, with the file that the rules write.
func wantLanguageServer(t *testing.T, w *workspace) {
	file := filepath.Join(w.dir, "toy/ToyOps.td")
	wantContains(t, askServer(t, w, file, `"toy/ToyBase.td"`), "could not find include file")

	all := must(filepath.Glob(filepath.Join(w.dir, "toy/*.td")))(t)
	wantContains(t, w.bazel(t, "run", "@rules_ods//editor/compile_commands"), fmt.Sprintf("for %d files", len(all)))
	wantContains(t, readFile(t, w.dir, "tablegen_compile_commands.yml"), all...)
	// Another build replaces the links in the execution root.
	w.bazel(t, "build", "//:gazelle")

	answers := askServer(t, w, file, `"toy/ToyBase.td"`)
	wantContains(t, answers, `"diagnostics":[]`, `"target":"file://`+filepath.Join(w.dir, "toy/ToyBase.td"))
	wantContains(t, askServer(t, w, file, "Toy_Op<"), `"uri":"file://`+filepath.Join(w.dir, "toy/ToyBase.td"))
	wantContains(t, askServer(t, w, file, "Pure"), `mlir/Interfaces/SideEffectInterfaces.td"}]`)
}

// askServer opens a file, and asks for its links and for the definition at the last place that has some text.
func askServer(t *testing.T, w *workspace, file, at string) string {
	t.Helper()
	text, document := readFile(t, file), object{"uri": "file://" + file}
	before := text[:strings.LastIndex(text, at)]
	position := object{"line": strings.Count(before, "\n"), "character": len(before) - strings.LastIndex(before, "\n")}
	var input strings.Builder
	for _, message := range []object{
		{"id": 1, "method": "initialize", "params": object{"capabilities": object{}}},
		{"method": "textDocument/didOpen", "params": object{"textDocument": object{"uri": document["uri"], "languageId": "tablegen", "version": 1, "text": text}}},
		{"id": 2, "method": "textDocument/documentLink", "params": object{"textDocument": document}},
		{"id": 3, "method": "textDocument/definition", "params": object{"textDocument": document, "position": position}},
		{"id": 4, "method": "shutdown"},
		{"method": "exit"},
	} {
		message["jsonrpc"] = "2.0"
		body := must(json.Marshal(message))(t)
		fmt.Fprintf(&input, "Content-Length: %d\r\n\r\n%s", len(body), body)
	}
	server := exec.Command(harness.MLIR(t).Tool("tblgen-lsp-server"), "--tablegen-compilation-database="+filepath.Join(w.dir, "tablegen_compile_commands.yml"))
	server.Dir, server.Stdin = "/", strings.NewReader(input.String())
	return string(must(server.Output())(t))
}
