package opplan

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/ods"
)

// This file finds the attributes that a context may remember: those whose C++ surely has no
// effect, and gives the same attribute each time.

// HasConstantDefault reports whether the default value may be remembered.
func HasConstantDefault(a *ods.Attr) bool {
	if !dependsOnlyOnValue(a) {
		return false
	}
	name, isCase := strings.CutPrefix(strings.TrimPrefix(strings.TrimSpace(a.DefaultValue.Text), "::"), strings.TrimPrefix(a.Base.ReturnType, "::")+"::")
	return isCase && a.Base.WrapsEnum && cxxsrc.IsIdentifier(name) || isConstant(a.DefaultValue.Text)
}

// WrapsNumber reports whether the attribute for a value of the return type may be remembered by that value.
func WrapsNumber(a *ods.Attr) bool {
	isEnum := a.Base.WrapsEnum && a.ReturnType == a.Base.ReturnType && !NeedsClass(cxxsrc.Plain(a.ReturnType))
	return (isEnum || slices.Contains(integerTypes, a.ReturnType)) && dependsOnlyOnValue(a)
}

var integerTypes = strings.Fields("int8_t int16_t int32_t int64_t uint8_t uint16_t uint32_t uint64_t")

func dependsOnlyOnValue(a *ods.Attr) bool {
	call := a.ConstBuilderCall.Text
	return a.Base.WrapsEnum && call == a.Base.ConstBuilderCall.Text || isConstant(call)
}

// isConstant accepts literals, casts of them, $0, and calls of the getters of $_builder.
func isConstant(code string) bool {
	var last, beforeLast string
	for l := cxxsrc.NewLexer(code); l.Next(); last, beforeLast = l.Token, last {
		switch l.Kind {
		case cxxsrc.Word:
			isGetter := beforeLast == "$_builder" && last == "." && strings.HasPrefix(l.Token, "get") && l.Token != "getContext"
			if !isGetter && !slices.Contains(integerTypes, l.Token) && !slices.Contains(constantWords, l.Token) {
				return false
			}
		case cxxsrc.Placeholder:
			if l.Token != "$0" && l.Token != "$_builder" {
				return false
			}
		case cxxsrc.Literal:
			// A suffix of the user's calls a function.
			if l.Token[0] != '"' && strings.Contains(l.Token, "_") || l.Token[0] == '"' && !strings.HasSuffix(l.Token, `"`) {
				return false
			}
		default:
		}
	}
	return true
}

var constantWords = strings.Fields("true false nullptr static_cast")
