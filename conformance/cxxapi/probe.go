package cxxapi

import (
	"fmt"
	"slices"
	"strings"
)

// Probe returns C++ that compiles, with -fsyntax-only, only where the classes
// are declared with all these members. Members are used in expressions, so they
// may be inherited or be templates. Each check is on a line of its own.
func Probe(classes []*Class) (source string, checks int) {
	var p prober
	p.all(classes)
	return p.text.String(), p.checks
}

func (p *prober) all(classes []*Class) {
	p.classes = map[string]*Class{}
	p.text.WriteString("template <typename T> T &&probeArgument();\n")
	for _, class := range classes {
		p.classes[class.Name] = class
		if !class.IsTemplate {
			p.class(class, class.Spelling(), valueRange)
			continue
		}
		for _, operands := range []string{valueRange, "::llvm::ArrayRef<::mlir::Attribute>"} {
			p.class(class, class.Name+"<"+operands+">", operands)
		}
	}
}

const valueRange = "::mlir::ValueRange"

type prober struct {
	text    strings.Builder
	checks  int
	classes map[string]*Class
	// With reports, each class has a function, and these are the calls of them.
	reports bool
	calls   []string
}

func (p *prober) check(format string, args ...any) {
	p.checks++
	fmt.Fprintf(&p.text, "  "+format+"\n", args...)
}

// class writes the checks inside a derived class, where the names in the
// signatures mean what they do in the original.
func (p *prober) class(class *Class, self, operands string) {
	if class.Namespace != "" {
		fmt.Fprintf(&p.text, "namespace %s {\n", class.Namespace)
		defer p.text.WriteString("}\n")
	}
	probe := fmt.Sprint("Probe", p.text.Len())
	fmt.Fprintf(&p.text, "struct %s : %s {\nusing Self = %[2]s;\n", probe, self)
	fmt.Fprintf(&p.text, "using RangeT = %s;\nusing ValueT = ::llvm::detail::ValueOfRange<RangeT>;\n", operands)
	methods := class
	if base, _, _ := strings.Cut(class.Base, " "); class.InheritsConstructors && p.classes[base] != nil {
		methods = p.classes[base]
	}
	if op, isAdaptor := strings.CutSuffix(methods.Name, "GenericAdaptor"); isAdaptor {
		fmt.Fprintf(&p.text, "using LateInst = %s;\nusing %[1]sGenericAdaptorBase = detail::%[1]sGenericAdaptorBase;\n", op)
	}
	if p.reports {
		p.calls = append(p.calls, "  "+class.Namespace+"::"+probe+"::check(report);\n")
		p.text.WriteString("static void check(ProbeReport report) {\n")
		p.reportStructure(class)
	} else {
		p.text.WriteString("static void probe(Self &self) {\n")
		p.structure(class)
	}
	for _, m := range class.Methods {
		p.method(class, m)
	}
	for _, m := range methods.Methods {
		if methods != class && m.Result == "" {
			p.method(methods, m)
		}
	}
	p.text.WriteString("}\n};\n")
}

func (p *prober) structure(class *Class) {
	if class.Base != "" {
		// For an op this fixes the traits and their order.
		p.check("static_assert(std::is_convertible_v<Self *, %s *>);", class.Base)
	}
	if class.IsOp() {
		p.check("(void)Self(); (void)Self(nullptr); (void)Self(self.getOperation());")
		p.check("self.print(probeArgument<::llvm::raw_ostream &>());")
	}
	for _, alias := range class.Aliases {
		p.check("static_assert(std::is_same_v<Self::%s, %s>);", alias.Name, alias.Type)
	}
	for _, constant := range class.Constants {
		p.check("static_assert(Self::%s == %s);", constant.Name, constant.Value)
	}
	for i, field := range class.Fields {
		p.check("static_assert(std::is_same_v<decltype(self.%s), %s>);", field.Name, field.Type)
		if i == 0 {
			p.check("static_assert(std::is_aggregate_v<Self>);")
		} else {
			p.check("static_assert(offsetof(Self, %s) < offsetof(Self, %s));", class.Fields[i-1].Name, field.Name)
		}
	}
}

func (p *prober) method(class *Class, m Method) {
	for _, count := range class.Arities(m) {
		var args []string
		for _, param := range m.Params[:count] {
			args = append(args, "probeArgument<"+param.Type+">()")
		}
		list := strings.Join(args, ", ")
		if p.reports {
			p.reportCall(class, m, count, list)
			continue
		}
		if m.Result == "" {
			p.check("(void)Self(%s);", list)
			if !m.Explicit {
				p.check("{ Self converted = {%s}; }", list)
			}
			continue
		}
		receiver := "self."
		if m.Static {
			receiver = "Self::"
		} else if m.Const {
			receiver = "std::as_const(self)."
		}
		call := receiver + m.Name + "(" + list + ")"
		// The second use instantiates the body of a template.
		p.check("static_assert(std::is_same_v<decltype(%s), %s>); (void)%[1]s;", call, resultType(class, m))
		if m.Static && m.Constexpr {
			p.check("{ constexpr auto value = %s; }", call)
		}
	}
}

// resultType spells out "auto", which a getter of Properties uses for the type
// of its field.
func resultType(class *Class, m Method) string {
	if m.Result != "auto" {
		return m.Result
	}
	return class.Fields[slices.IndexFunc(class.Fields, func(f Variable) bool { return SameName("get"+f.Name, m.Name) })].Type
}

// SameName reports whether two names differ only as snake case and camel case do.
func SameName(a, b string) bool {
	return strings.EqualFold(strings.ReplaceAll(a, "_", ""), strings.ReplaceAll(b, "_", ""))
}
