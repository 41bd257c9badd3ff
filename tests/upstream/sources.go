package upstream

import (
	"fmt"
	"maps"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

// Installation is the content of the mlir directory of MLIR's headers.
type Installation struct {
	Files harness.Files
	// Headers are the hand-written C++ files, sorted.
	Headers []string
	// includer gives a header that includes a generated file.
	includer map[string]string
	// dialectHeader gives a header that defines a dialect's class.
	dialectHeader map[string]string
}

var (
	generatedInclude = regexp.MustCompile(`#include ["<](mlir/[^">]+\.h\.inc)[">]`)
	dialectClass     = regexp.MustCompile(`class (\w+) : public ::mlir::(?:Extensible)?Dialect `)
	namedDialect     = regexp.MustCompile(`(\w+Dialect)\b`)
	customDirective  = regexp.MustCompile(`ods(?:Custom)?Result = parse(\w+)\((?:parser|odsParser)`)
	missingFunction  = regexp.MustCompile(`(?m)(?:undeclared identifier|no member named) '([a-z]+[A-Z]\w*)'(?: in the global namespace)?$`)
	namespaceStart   = regexp.MustCompile(`(?m)^namespace (mlir::[\w:]+) \{`)
)

// ReadInstallation reads the installed headers.
func ReadInstallation(tc *harness.Toolchain) (*Installation, error) {
	files, err := harness.ReadFS(os.DirFS(tc.IncludeDir), "mlir")
	if err != nil {
		return nil, err
	}
	in := &Installation{Files: harness.Files{}, includer: map[string]string{}, dialectHeader: map[string]string{}}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		in.Files["mlir/"+name] = files[name]
		if strings.HasSuffix(name, ".h") {
			in.Headers = append(in.Headers, "mlir/"+name)
		}
	}
	for _, header := range in.Headers {
		for _, included := range captures(generatedInclude, in.Files[header]) {
			// Some headers include an op file only to declare its classes.
			if in.includer[included] == "" || strings.Contains(in.Files[header], "GET_OP_CLASSES") {
				in.includer[included] = header
			}
		}
	}
	for _, row := range Rows("-gen-dialect-decls") {
		for _, class := range captures(dialectClass, in.Files[row.Name]) {
			if header := in.includer[row.Name]; header != "" {
				in.dialectHeader[class] = header
			}
		}
	}
	return in, nil
}

func captures(pattern *regexp.Regexp, text string) []string {
	var found []string
	for _, match := range pattern.FindAllStringSubmatch(text, -1) {
		found = append(found, match[1])
	}
	slices.Sort(found)
	return slices.Compact(found)
}

// Include returns C++ that includes the headers.
func Include(headers ...string) string {
	var text strings.Builder
	for _, header := range headers {
		fmt.Fprintf(&text, "#include %q\n", header)
	}
	return text.String()
}

// Declarations returns C++ that has the declarations of a row's .h.inc or
// .cpp.inc, or "" if no installed header includes them.
func (in *Installation) Declarations(row harness.Output) string {
	if header := in.Header(row); header != "" {
		return Include(header)
	}
	return ""
}

// Header returns the installed header that includes the .h.inc of a row, or "".
func (in *Installation) Header(row harness.Output) string {
	return in.includer[strings.Replace(row.Name, ".cpp.inc", ".h.inc", 1)]
}

// standIns declares a result type for each kind of missing function.
const standIns = `struct AnyParseResult : ParseResult { bool has_value() const; ParseResult operator*() const; };
struct AnyResult : Type { template <typename T> operator T() const; };
`

// Definitions returns C++ that has a row's definitions, much as
// MLIR's own source does. That source is not installed, so the static functions
// that the definitions call are declared and not defined.
func (in *Installation) Definitions(row harness.Output) (string, error) {
	complaints, err := referenceOverlay.complaints(in.definitions(row, ""))
	var helpers strings.Builder
	for _, name := range captures(missingFunction, complaints) {
		fmt.Fprintf(&helpers, "template <typename... A> AnyResult %s(A &&...);\n", name)
	}
	return in.definitions(row, helpers.String()), err
}

func (in *Installation) definitions(row harness.Output, helpers string) string {
	var text strings.Builder
	text.WriteString(Include("mlir/IR/Builders.h", "mlir/IR/IntegerSet.h", "mlir/IR/OpImplementation.h", "mlir/IR/PatternMatch.h", "mlir/IR/TypeUtilities.h"))
	if !slices.Contains(harness.OpFlags, row.Flags[0]) {
		text.WriteString(Include("llvm/ADT/StringExtras.h", "llvm/ADT/StringSwitch.h", "llvm/ADT/TypeSwitch.h"))
	}
	text.WriteString(in.Declarations(row))
	if row.Flags[0] == "-gen-attrdef-defs" {
		// An attribute's header may only name the types that it holds.
		for _, types := range Rows("-gen-typedef-decls") {
			if path.Dir(types.Name) == path.Dir(row.Name) {
				text.WriteString(in.Declarations(types))
			}
		}
	}
	reference := in.Files[row.Name]
	for _, class := range captures(namedDialect, reference) {
		if header := in.dialectHeader[class]; header != "" {
			text.WriteString(Include(header))
		}
	}
	text.WriteString("using namespace mlir;\n" + standIns + helpers)
	for _, namespace := range captures(namespaceStart, reference) {
		fmt.Fprintf(&text, "using namespace %s;\n", namespace)
	}
	for _, name := range captures(customDirective, reference) {
		fmt.Fprintf(&text, "template <typename... A> AnyParseResult parse%s(A &&...);\n", name)
		fmt.Fprintf(&text, "template <typename... A> void print%s(A &&...);\n", name)
	}
	family := strings.Split(row.Flags[0], "-")[2]
	text.WriteString("#define GET_" + strings.ToUpper(family) + "_CLASSES\n" + Include(row.Name))
	return text.String()
}

// Registration returns C++ that registers a row's ops, once they are declared.
func Registration(row harness.Output) string {
	return "struct Registrar : mlir::Dialect { void add(); };\nvoid Registrar::add() {\n  addOperations<\n#define GET_OP_LIST\n" +
		Include(row.Name) + "  >();\n}\n"
}
