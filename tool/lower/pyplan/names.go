// Package pyplan decides what the Python bindings of ops and enums define: their
// names, parameters and type hints, and what they pass to MLIR's runtime.
package pyplan

import (
	"slices"
	"strings"
)

// Names is the set of names that a Python scope binds.
type Names map[string]bool

func namesOf(text string) Names {
	names := Names{}
	for name := range strings.FieldsSeq(text) {
		names[name] = true
	}
	return names
}

var (
	keywords = namesOf(`False None True and as assert async await break class continue def del elif else except
		finally for from global if import in is lambda nonlocal not or pass raise return try while with yield`)
	// The bindings' API avoids these too.
	avoidedBuiltins = namesOf("callable issubclass type")
	opViewMembers   = namesOf(`attributes context create get_asm ip loc operands operation print regions results self
		verify DIALECT_NAMESPACE OPERATION_NAME`)
	// generatedGlobals are those of the modules' own names that do not start with generatedPrefix.
	generatedGlobals = namesOf(`_Any _Buffer _Dialect _Optional _Sequence _Union _sys _get_op_result_or_op_results
		_get_op_results_or_values _ODS_OPERAND_SEGMENTS _ODS_REGIONS _ODS_RESULT_SEGMENTS`)
)

const generatedPrefix = "_ods_"

// claim binds name, or else the first free name that underscores after it give.
func (n Names) claim(name string) string {
	for n[name] || keywords[name] || generatedGlobals[name] {
		name += "_"
	}
	n[name] = true
	return name
}

// claimAll makes the names distinct. Of several equal ones, the last stays, as it would in Python.
func (n Names) claimAll(names []*string) {
	var displaced []*string
	for _, name := range slices.Backward(names) {
		if n[*name] || keywords[*name] {
			displaced = append(displaced, name)
		} else {
			*name = n.claim(*name)
		}
	}
	for _, name := range displaced {
		*name = n.claim(*name)
	}
}

// identifier makes any text fit the syntax of a name, and keeps it clear of the generated code's.
func identifier(text string) string {
	name := []byte(text)
	for i, c := range name {
		if !isLower(c) && !isUpper(c) && !isDigit(c) {
			name[i] = '_'
		}
	}
	switch text = string(name); {
	case text == "" || isDigit(text[0]):
		return "_" + text
	case strings.HasPrefix(text, generatedPrefix):
		return text + "_"
	}
	return text
}

// apiName is the name that the bindings give to an op or one of its parts.
func apiName(text string) string {
	name := identifier(text)
	if keywords[name] || avoidedBuiltins[name] || opViewMembers[name] || strings.HasSuffix(name, "_ods") {
		return name + "_"
	}
	return name
}

// unmangled leaves one of several leading underscores, since Python rewrites such a name in a class.
func unmangled(name string) string {
	if strings.HasPrefix(name, "__") {
		return "_" + strings.TrimLeft(name, "_")
	}
	return name
}

// snakeCase turns "inSize" into "in_size", and "IOSize" into "io_size".
func snakeCase(name string) string {
	var words strings.Builder
	for i := range len(name) {
		if i > 0 && isUpper(name[i]) {
			before, endsRun := name[i-1], i+1 < len(name) && isLower(name[i+1])
			if isLower(before) || isDigit(before) || isUpper(before) && endsRun {
				words.WriteByte('_')
			}
		}
		words.WriteByte(name[i])
	}
	return strings.ToLower(words.String())
}

func isLower(c byte) bool { return 'a' <= c && c <= 'z' }

func isUpper(c byte) bool { return 'A' <= c && c <= 'Z' }

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
