package attrtype

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/lower/defplan"
	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods"
	model "github.com/rules-ods/rules_ods/tool/ods/attrtype"
	"github.com/rules-ods/rules_ods/tool/ods/interfaces"
	"github.com/rules-ods/rules_ods/tool/ods/trait"
)

// A method is const unless it is static.
type method struct {
	isStatic         bool
	returnType, name string
	params           []ods.Param
}

// method writes a declaration or a definition. With no body, the user defines it.
func (e *emitter) method(m method, body func()) {
	e.methods = append(e.methods, m)
	switch {
	case e.defining && body == nil:
		return
	case e.defining:
		e.Start(cxx.Declare(m.returnType, e.ClassName), "::", m.name)
	case m.isStatic:
		e.Start("static ", cxx.Declare(m.returnType, m.name))
	default:
		e.Start(cxx.Declare(m.returnType, m.name))
	}
	e.paramList(m.params)
	if !m.isStatic {
		e.Raw(" const")
	}
	if !e.defining {
		e.Raw(";\n")
		return
	}
	e.Raw(" {\n")
	e.Indent(body)
	e.Line("}")
}

func (e *emitter) paramList(params []ods.Param) {
	e.Raw("(")
	for i, p := range params {
		if i > 0 {
			e.Raw(", ")
		}
		e.Raw(cxx.Declare(p.Type, p.Name))
		if p.Default != "" && !e.defining {
			e.Raw(" = ", p.Default)
		}
	}
	e.Raw(")")
}

// arguments lists the parameters' variables, each after a comma, between two texts.
func (e *emitter) arguments(before, after string) string {
	var list strings.Builder
	for _, p := range e.Parameters {
		list.WriteString(", " + before + p.Variable + after)
	}
	return list.String()
}

func (e *emitter) declareClass() {
	storage := e.baseType() + "Storage"
	if len(e.Parameters) > 0 {
		storage = ods.Qualify(e.StorageNamespace, e.StorageClass)
	}
	if e.GenerateStorage {
		e.Namespace(e.StorageNamespace, func() { e.Line("struct ", e.StorageClass, ";") })
	}
	arguments := append([]string{e.ClassName, e.BaseClass, storage}, e.traitClasses()...)
	e.Class("class "+e.ClassName+" : public "+e.baseType()+"::"+e.Kind.Short+"Base<"+strings.Join(arguments, ", ")+">", func() {
		e.Label("public:")
		e.Line("using Base::Base;")
		for _, code := range e.ExtraDeclarations {
			e.Snippet(cxx.Code(code))
			e.Label("public:")
		}
		e.Line("static constexpr ::llvm::StringLiteral name = ", cxx.Quote(e.Name), ";")
		e.Line("static constexpr ::llvm::StringLiteral dialectName = ", cxx.Quote(e.Dialect.Name), ";")
		if e.HasMnemonic {
			e.Line("static constexpr ::llvm::StringLiteral getMnemonic() { return {", cxx.Quote(e.Mnemonic), "}; }")
		}
		if e.IsChecked() {
			e.Line("using Base::getChecked;")
		}
		e.members()
		e.interfaceMethods()
	})
}

func (e *emitter) traitClasses() []string {
	var classes []string
	add := func(class string) {
		if !slices.Contains(classes, class) {
			classes = append(classes, class)
		}
	}
	for _, t := range e.Traits {
		if t.Kind == trait.Native || t.Kind == trait.Interface {
			add(t.CppName)
		}
	}
	if e.HasMnemonicAlias {
		add("::mlir::OpAsm" + e.Kind.Short + "Interface::Trait")
	}
	return classes
}

func (e *emitter) defineClass() {
	if e.GenerateStorage {
		e.Namespace(e.StorageNamespace, e.storage)
	}
	for _, code := range e.ExtraDefinitions {
		e.Snippet(cxx.Code(code))
	}
	e.members()
}

// members is the one walk that serves both declarations and definitions.
func (e *emitter) members() {
	e.methods = e.methods[:0]
	for _, b := range e.Builders {
		e.builder(b)
	}
	if e.IsChecked() {
		e.verifiers()
	}
	if e.HasSyntax() {
		e.syntax()
	}
	if e.HasAccessors {
		for _, p := range e.Parameters {
			e.method(method{returnType: p.AccessorType, name: p.Getter}, onlyIf(e.GenerateStorage, func() {
				e.Line("return getImpl()->", p.Member, ";")
			}))
		}
	}
	if e.HasMnemonicAlias {
		e.method(method{false, "::mlir::OpAsmAliasResult", "getAlias", []ods.Param{{Type: "::llvm::raw_ostream &", Name: "os"}}}, func() {
			e.Line("os << ", cxx.Quote(e.Mnemonic), ";")
			e.Line("return ::mlir::OpAsmAliasResult::OverridableAlias;")
		})
	}
}

func onlyIf(generated bool, body func()) func() {
	if generated {
		return body
	}
	return nil
}

func withEmitError(params []ods.Param) []ods.Param {
	return append([]ods.Param{{Type: "::llvm::function_ref<::mlir::InFlightDiagnostic()>", Name: "emitError"}}, params...)
}

func (e *emitter) builder(b *model.Builder) {
	body := func(call string) func() {
		return onlyIf(b.IsDefault || !b.Body.IsEmpty(), func() {
			if b.IsDefault {
				e.Line("return ", call, "context", e.arguments("::std::move(", ")"), ");")
			} else {
				e.Snippet(expandBuilder(b, call))
			}
		})
	}
	if e.defining && b.IsDefault {
		e.Line("LLVM_ATTRIBUTE_NOINLINE") // or each caller gets a copy of the uniquer's code
	}
	e.method(method{true, b.ReturnType, "get", b.Params}, body("Base::get("))
	if e.IsChecked() {
		e.method(method{true, b.ReturnType, "getChecked", withEmitError(b.Params)}, body("Base::getChecked(emitError, "))
	}
}

// expandBuilder puts call, which ends inside its parentheses, for each "$_get(".
func expandBuilder(b *model.Builder, call string) string {
	return cxx.Code(b.Body.Map(func(body string) string {
		pieces := strings.Split(body, "$_get")
		for i := 1; i < len(pieces); i++ {
			if arguments, isCall := strings.CutPrefix(strings.TrimLeft(pieces[i], " \t\n"), "("); isCall {
				pieces[i] = call + arguments
			} else {
				pieces[i] = "$_get" + pieces[i]
			}
		}
		return strings.Join(pieces, "")
	}).Expand("_ctxt", "context", "_get", "Base::get"))
}

func (e *emitter) verifiers() {
	verifier := func(name string, body func()) {
		e.method(method{true, "::llvm::LogicalResult", name, withEmitError(e.Params())}, body)
	}
	if len(e.Invariants) > 0 {
		verifier("verifyInvariantsImpl", func() {
			for _, invariant := range e.Invariants {
				e.Line("if (!(", cxx.Code(invariant.Condition), "))")
				e.Line("  return ", e.shared("verifier.h", "refuseWith"), "(emitError, ", cxx.QuoteEscaped(invariant.Message), ");")
			}
			e.Line("return ::mlir::success();")
		})
	}
	if e.HasVerifier {
		verifier("verify", nil)
	}
	verifier("verifyInvariants", func() {
		arguments := "(emitError" + e.arguments("", "") + ")"
		if !e.HasVerifier {
			e.Line("return verifyInvariantsImpl", arguments, ";")
			return
		}
		if len(e.Invariants) > 0 {
			e.Line("if (::mlir::failed(verifyInvariantsImpl", arguments, ")) return ::mlir::failure();")
		}
		e.Line("return verify", arguments, ";")
	})
}

func (e *emitter) syntax() {
	if e.HasFormat && e.defining {
		e.plan = defplan.PlanSyntax(e.Def)
	}
	params := []ods.Param{{Type: "::mlir::AsmParser &", Name: "odsParser"}}
	if e.Kind == model.Attribute {
		params = append(params, ods.Param{Type: "::mlir::Type", Name: "odsType"})
	}
	e.method(method{true, e.baseType(), "parse", params}, onlyIf(e.HasFormat, e.parseBody))
	params, body := []ods.Param{{Type: "::mlir::AsmPrinter &", Name: "odsPrinter"}}, e.printBody
	if meetsMnemonic(e.Def) {
		e.method(method{false, "void", "odsPrintAfter", append(params, ods.Param{Type: "const char *", Name: "odsBefore"})}, body)
		body = func() { e.Line(`odsPrintAfter(odsPrinter, "");`) }
	}
	e.method(method{false, "void", "print", params}, onlyIf(e.HasFormat, body))
}

func meetsMnemonic(d *model.Def) bool {
	return d.HasFormat && d.Dialect.MLIR.Has(mlir.NoLeadingSpace) && defplan.PlanSyntax(d).MeetsMnemonic
}

// withLocals writes a function's body after those of the locals that it uses.
// Locals alternate a name and its declaration.
func (e *emitter) withLocals(body func(), locals ...string) {
	outer := e.Writer
	e.Writer = &cxx.Writer{}
	e.Indent(body)
	text := e.Writer.String()
	e.Writer = outer
	for i := 0; i < len(locals); i += 2 {
		if strings.Contains(text, locals[i]) {
			e.Line("[[maybe_unused]] ", locals[i+1])
		}
	}
	e.Raw(text)
}

// interfaceMethods declares what DeclareInterfaceMethods asks for and the class
// does not have already, as an accessor for example.
func (e *emitter) interfaceMethods() {
	for _, t := range e.Traits {
		for i, m := range t.Inherited {
			if !slices.ContainsFunc(t.Inherited[:i], func(other *interfaces.Method) bool { return other.Name == m.Name }) &&
				e.Def.Dialect.MLIR.Has(mlir.TraitUsingDeclarations) {
				e.Line("using ", t.CppName, "<", e.ClassName, ">::", m.Name, ";")
			}
		}
		for _, m := range t.Declared {
			if !slices.ContainsFunc(e.methods, func(old method) bool { return old.name == m.Name && ods.Covers(old.params, m.Params) }) {
				e.method(method{m.IsStatic, m.ReturnType, m.Name, m.Params}, nil)
			}
		}
	}
}
