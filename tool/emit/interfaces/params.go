package interfaces

import (
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/interfaces"
)

// params gives a method's parameters in parentheses, after the leading ones.
func params(method *interfaces.Method, leading ...string) string {
	return list(method, leading, func(p ods.Param) string { return cxx.Declare(p.Type, p.Name) })
}

// paramsWithDefaults is params for a declaration that callers see.
func paramsWithDefaults(method *interfaces.Method) string {
	return list(method, nil, func(p ods.Param) string {
		if p.Default.IsEmpty() {
			return cxx.Declare(p.Type, p.Name)
		}
		return cxx.Declare(p.Type, p.Name) + " = " + cxx.Code(p.Default)
	})
}

// paramTypes is params without names.
func paramTypes(method *interfaces.Method, leading ...string) string {
	return list(method, leading, func(p ods.Param) string { return p.Type })
}

// arguments passes a method's parameters on. Only what cannot be copied is moved,
// since the callee may take the others by reference.
func arguments(method *interfaces.Method, leading ...string) string {
	return list(method, leading, func(p ods.Param) string {
		cppType := strings.Trim(p.Type, ": ")
		if strings.HasSuffix(cppType, "&&") || strings.HasPrefix(cppType, "std::unique_ptr<") && strings.HasSuffix(cppType, ">") {
			return "::std::move(" + p.Name + ")"
		}
		return p.Name
	})
}

func list(method *interfaces.Method, leading []string, item func(ods.Param) string) string {
	items := append(make([]string, 0, len(leading)+len(method.Params)), leading...)
	for i, p := range method.Params {
		if p.Name == "" {
			p.Name = "odsArg" + strconv.Itoa(i)
		}
		items = append(items, item(p))
	}
	return "(" + strings.Join(items, ", ") + ")"
}
