package cxxapi

import (
	"fmt"
	"strconv"
	"strings"
)

// Report is Probe for a program that says what it lacks, in place of failing to
// compile. The C++ defines reportProbes, which calls its argument for each member.
func Report(classes []*Class) string {
	p := prober{reports: true}
	p.text.WriteString(`using ProbeReport = void (*)(const char *member, bool isThere);
template <typename T> using ProbeOf = std::decay_t<T>;
template <typename Self, typename Result, typename F> constexpr bool probeGives(F) {
  if constexpr (std::is_invocable_v<F, Self &>)
    return std::is_same_v<std::invoke_result_t<F, Self &>, Result>;
  return false;
}
`)
	p.all(classes)
	return p.text.String() + "static void reportProbes(ProbeReport report) {\n" + strings.Join(p.calls, "") + "}\n"
}

var tidy = strings.NewReplacer(":: mlir :: ", "", ":: llvm :: ", "", " :: ", "::", ":: ", "::", " < ", "<", " >", ">", " ,", ",")

// gives checks the type of an expression over self. A lambda is never called.
func (p *prober) gives(class *Class, member, expression, result string) {
	p.check("report(%s, probeGives<Self, %s>([](auto &self) -> decltype(%s) { std::abort(); }));",
		strconv.Quote(tidy.Replace(class.Spelling()+": "+member)), result, expression)
}

const selfClass = "ProbeOf<decltype(self)>"

func (p *prober) reportStructure(class *Class) {
	if class.Base != "" {
		p.gives(class, "base "+class.Base, "void(static_cast<"+class.Base+" *>(&self))", "void")
	}
	for _, alias := range class.Aliases {
		name := alias.Name
		if strings.HasSuffix(name, ">") {
			name = "template " + name
		}
		p.gives(class, "using "+alias.Name, "probeArgument<typename "+selfClass+"::"+name+" *>()", alias.Type+" *&&")
	}
	for _, constant := range class.Constants {
		p.gives(class, constant.Name+" = "+constant.Value, "std::bool_constant<"+selfClass+"::"+constant.Name+" == "+constant.Value+">()", "std::true_type")
	}
	for _, field := range class.Fields {
		p.gives(class, field.Type+" "+field.Name, "&self."+field.Name, field.Type+" *")
	}
}

func (p *prober) reportCall(class *Class, m Method, count int, args string) {
	var types []string
	for _, param := range m.Params[:count] {
		types = append(types, param.Type)
	}
	member := strings.TrimSpace(fmt.Sprintf("%s %s(%s)", m.Result, m.Name, strings.Join(types, ", ")))
	switch call := m.Name + "(" + args + ")"; {
	case m.Result == "":
		p.gives(class, member, "void("+selfClass+"("+args+"))", "void")
	case m.Static:
		p.gives(class, "static "+member, selfClass+"::"+call, resultType(class, m))
	case m.Const:
		p.gives(class, member+" const", "std::as_const(self)."+call, resultType(class, m))
	default:
		p.gives(class, member, "self."+call, resultType(class, m))
	}
}
