// Package exercise writes C++ that calls the generated methods of every op in
// the IR that the harness's driver is given.
//
// Arguments come from the op itself: a builder's parameter "lhs" gets
// op.getLhs(). A parameter with no such getter is value-initialised.
package exercise

import (
	"embed"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/conformance/cxxapi"
	"github.com/rules-ods/rules_ods/tests/internal/harness"
)

//go:embed cxx
var embedded embed.FS

// Files returns sources to add to a harness.Program. The classes are those of
// the reference's op declarations, and header is the file that includes them.
func Files(classes []*cxxapi.Class, header string) (harness.Files, error) {
	w := writer{classes: map[string]*cxxapi.Class{}}
	for _, class := range classes {
		w.classes[class.Spelling()] = class
	}
	w.line("#include \"Exercise.h\"\n#include %q", header)
	for _, class := range classes {
		if class.IsOp() {
			w.op = class
			w.writeOp()
		}
	}
	files, err := harness.ReadFS(embedded, "cxx")
	return files.With(harness.Files{"Calls.cpp": w.text.String()}), err
}

type writer struct {
	text    strings.Builder
	classes map[string]*cxxapi.Class
	op      *cxxapi.Class
}

func (w *writer) line(format string, args ...any) { fmt.Fprintf(&w.text, format+"\n", args...) }

func (w *writer) properties() *cxxapi.Class {
	return w.classes[w.op.Name+"GenericAdaptorBase::Properties"]
}

// writeOp writes a class derived from the op's, where the names in its
// signatures are in scope. Exercise.h says what it must have.
func (w *writer) writeOp() {
	w.line("namespace %s {\nstruct %sCalls : %[2]s {\nusing Self = %[2]s;", w.op.Namespace, w.op.Name)
	w.line("template <typename A> static void readAdaptor(exercise::Run &run, A &adaptor) {")
	w.getters(w.classes[w.op.Name+"GenericAdaptorBase"], "adaptor")
	w.getters(w.classes[w.op.Name+"GenericAdaptor"], "adaptor")
	w.line("}\nstatic void read(exercise::Run &run, Self op) {")
	w.getters(w.op, "op")
	if w.properties() != nil {
		w.getters(w.properties(), "op.getProperties()")
	}
	w.line("}\nstatic void change(exercise::Run &run, Self op) {")
	w.setters()
	w.line("}\nstatic void rebuild(exercise::Run &run, Self op) {")
	w.builders()
	w.line("}\n};\nstatic exercise::Register<%sCalls> register%[1]s;\n}", w.op.Name)
}

func (w *writer) getters(class *cxxapi.Class, receiver string) {
	for _, m := range class.Methods {
		if !strings.HasPrefix(m.Name, "get") || m.Name == "getProperties" || m.Result == "void" {
			continue
		}
		var calls []string
		switch {
		case len(m.Params) == 0:
			calls = []string{""}
		case len(m.Params) == 1 && strings.HasSuffix(m.Name, "AttrName"):
			calls = []string{"op->getName()"}
		case len(m.Params) == 1 && strings.HasPrefix(m.Name, "getODSOperand"):
			for _, index := range w.op.Constants {
				// A result may have such a constant too, but has no mutable accessor.
				mutable := "get" + strings.TrimPrefix(index.Name, "odsIndex_") + "Mutable"
				if slices.ContainsFunc(w.op.Methods, func(m cxxapi.Method) bool { return cxxapi.SameName(m.Name, mutable) }) {
					calls = append(calls, index.Value)
				}
			}
		case len(m.Params) == 1 && strings.HasPrefix(m.Name, "getODSResult") && !strings.Contains(w.op.Base, "ZeroResults"):
			calls = []string{"0"}
		}
		for _, args := range calls {
			w.line(`  run.show("%s(%s)", %s.%[1]s(%[2]s));`, m.Name, args, receiver)
		}
	}
}

func (w *writer) setters() {
	change := func(name, args string) {
		w.line(`  Self(run.copy()).%s(%s); run.showCopy("%[1]s");`, name, args)
	}
	for _, m := range w.op.Methods {
		field, isSetter := strings.CutPrefix(m.Name, "set")
		switch {
		case m.Static:
		case isSetter && strings.HasSuffix(field, "Attr") && w.getter(field+"Name") != nil:
			w.line(`  if (op.get%s()) { Self(run.emptiedCopy()).set%[1]s(op.get%[1]s()); run.showCopy("set%[1]s"); }`, field)
			if w.properties() != nil {
				change(m.Name, "{}")
			}
		case isSetter:
			value := fmt.Sprintf("exercise::forSetter<%s>(op.get%s())", m.Params[0].Type, field)
			w.line(`  Self(run.emptiedCopy()).%s(%s); run.showCopy("%[1]s");`, m.Name, value)
			change(m.Name, "exercise::another("+value+")")
		case strings.HasPrefix(m.Name, "remove"):
			getter := "get" + strings.TrimSuffix(strings.TrimPrefix(m.Name, "remove"), "Attr")
			w.line(`  { Self copy(run.copy()); run.show("%s", copy.%[1]s()); run.show("then", copy.%s()); run.showCopy("left"); }`, m.Name, getter)
		case strings.Contains(m.Result, "MutableOperandRange"):
			w.line(`  exercise::grow(Self(run.copy()).%s(), op); run.showCopy("grow %[1]s");`, m.Name)
			w.line(`  exercise::clear(Self(run.copy()).%s()); run.showCopy("clear %[1]s");`, m.Name)
		}
	}
	if w.properties() == nil {
		return
	}
	w.line("  Properties fresh{};\n  run.compareProperties(\"default\", op, fresh);")
	for _, m := range w.properties().Methods {
		if field, isSetter := strings.CutPrefix(m.Name, "set"); isSetter {
			w.line(`  fresh.set%s(op.getProperties().get%[1]s()); run.compareProperties("set%[1]s", op, fresh);`, field)
		}
	}
}

// builders calls each overload, with and without each default argument.
func (w *writer) builders() {
	for _, m := range w.op.Methods {
		if m.Name != "build" && m.Name != "create" {
			continue
		}
		call, leading := "Self::build(run.builder, run.newState()%s); run.showBuilt(%q);", 2
		switch {
		case strings.Contains(m.Params[0].Type, "ImplicitLoc"):
			call, leading = "run.showCreated(Self::create(run.locatedBuilder%s), %q);", 1
		case m.Name == "create":
			call = "run.showCreated(Self::create(run.builder, op.getLoc()%s), %q);"
		}
		for _, count := range w.op.Arities(m) {
			args, label := "", m.Name
			for _, param := range m.Params[leading:count] {
				args += fmt.Sprintf(", static_cast<%s>(%s)", param.Type, w.argument(param, m.Name == "build"))
				label += " " + param.Name
			}
			// Result types may be inferred from attributes, so these must not go missing.
			if count < len(m.Params) && strings.HasSuffix(m.Params[count].Name, "ttributes") {
				w.line("  if (%s.empty())", w.argument(m.Params[count], false))
			}
			w.line("  { "+call+" }", args, label)
		}
	}
}

var collectiveArguments = map[string]string{
	"resultTypes":           "op->getResultTypes()",
	"operands":              "op->getOperands()",
	"attributes":            "op->getAttrDictionary().getValue()",
	"discardableAttributes": "op->getRawDictionaryAttrs().getValue()",
	"numRegions":            "op->getNumRegions()",
}

var unnamed = regexp.MustCompile(`^(odsArg_|resultType)(\d+)$`)

// argument returns the expression for a builder's parameter. With nullDefaults,
// a property that has its default value is passed as null.
func (w *writer) argument(param cxxapi.Variable, nullDefaults bool) string {
	if expression, found := collectiveArguments[param.Name]; found {
		return expression
	}
	if param.Name == "properties" && w.properties() != nil {
		return "op.getProperties()"
	}
	if match := unnamed.FindStringSubmatch(param.Name); match != nil {
		if match[1] == "odsArg_" {
			return "op->getOperand(" + match[2] + ")"
		}
		return "op->getResult(" + match[2] + ").getType()"
	}
	if stored := w.getter(param.Name + "Attr"); stored != nil && stored.Result == param.Type {
		if nullDefaults && w.properties() != nil {
			return fmt.Sprintf("run.unlessDefault(op.%s(), op.%[1]sName())", stored.Name)
		}
		return "op." + stored.Name + "()"
	}
	if getter := w.getter(param.Name); getter != nil {
		call := "op." + getter.Name + "()"
		switch {
		case strings.HasSuffix(param.Type, ":: Type") && strings.Contains(getter.Result, "Value"):
			return "exercise::typeOf(" + call + ")"
		case strings.HasSuffix(getter.Result, "OperandRangeRange"):
			return "exercise::groups(" + call + ")"
		}
		return call
	}
	if regions := w.getter(strings.TrimSuffix(param.Name, "Count")); regions != nil {
		return "op." + regions.Name + "().size()"
	}
	return "std::decay_t<" + param.Type + ">{}"
}

func (w *writer) getter(field string) *cxxapi.Method {
	i := slices.IndexFunc(w.op.Methods, func(m cxxapi.Method) bool {
		return len(m.Params) == 0 && cxxapi.SameName("get"+field, m.Name)
	})
	if i < 0 {
		return nil
	}
	return &w.op.Methods[i]
}
