package attrtype

import (
	"strings"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/lower/defplan"
	"github.com/rules-ods/rules_ods/tool/ods"
	model "github.com/rules-ods/rules_ods/tool/ods/attrtype"
)

// head writes a method's signature, after its specifiers.
func (e *emitter) head(m defplan.Method, name string) {
	e.Raw(cxx.Declare(m.ReturnType, name))
	e.paramList(m.Params)
	if !m.IsStatic {
		e.Raw(" const")
	}
}

func (e *emitter) paramList(params []ods.Param) {
	e.Raw("(")
	for i, p := range params {
		if i > 0 {
			e.Raw(", ")
		}
		e.Raw(cxx.Declare(p.Type, p.Name))
		if !p.Default.IsEmpty() && !e.defining {
			e.Raw(" = ", cxx.Code(p.Default))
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
	if e.GenerateStorage {
		e.Namespace(e.StorageNamespace, func() { e.Line("struct ", e.StorageClass, ";") })
	}
	arguments := append([]string{e.ClassName, e.BaseClass, e.Storage}, e.TraitClasses...)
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
		for _, m := range e.Methods {
			e.declare(m)
		}
	})
}

func (e *emitter) declare(m defplan.Method) {
	if m.Body == defplan.Inherited {
		e.Line("using ", m.Trait, "<", e.ClassName, ">::", m.Name, ";")
		return
	}
	if e.Start(); m.IsStatic {
		e.Raw("static ")
	}
	e.head(m, m.Name)
	e.Raw(";\n")
}

func (e *emitter) defineClass() {
	if e.GenerateStorage {
		e.Namespace(e.StorageNamespace, e.storage)
	}
	for _, code := range e.ExtraDefinitions {
		e.Snippet(cxx.Code(code))
	}
	for _, m := range e.Methods {
		if m.Body == defplan.UsersBody || m.Body == defplan.Inherited {
			continue
		}
		if m.Body == defplan.Get && m.Builder.IsDefault {
			e.Line("LLVM_ATTRIBUTE_NOINLINE") // or each caller gets a copy of the uniquer's code
		}
		e.Start()
		e.head(m, e.ClassName+"::"+m.Name)
		e.Raw(" {\n")
		e.Indent(func() { e.body(m) })
		e.Line("}")
	}
}

func (e *emitter) body(m defplan.Method) {
	switch m.Body {
	case defplan.Get:
		e.build(m.Builder, "Base::get(")
	case defplan.GetChecked:
		e.build(m.Builder, "Base::getChecked(emitError, ")
	case defplan.CheckInvariants:
		e.checkInvariants()
	case defplan.Verify:
		e.verify()
	case defplan.Parse:
		e.parseBody()
	case defplan.Print, defplan.PrintAfter:
		e.printBody()
	case defplan.CallPrintAfter:
		e.Line(`odsPrintAfter(odsPrinter, "");`)
	case defplan.GetParameter:
		e.Line("return getImpl()->", m.Parameter.Member, ";")
	case defplan.GetAlias:
		e.Line("os << ", cxx.Quote(e.Mnemonic), ";")
		e.Line("return ::mlir::OpAsmAliasResult::OverridableAlias;")
	default:
	}
}

func onlyIf(isWanted bool, body func()) func() {
	if isWanted {
		return body
	}
	return nil
}

func (e *emitter) build(b *model.Builder, call string) {
	if b.IsDefault {
		e.Line("return ", call, "context", e.arguments("::std::move(", ")"), ");")
	} else {
		e.Snippet(expandBuilder(b, call))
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

func (e *emitter) checkInvariants() {
	for _, invariant := range e.Invariants {
		e.Line("if (!(", cxx.Code(invariant.Condition), "))")
		e.Line("  return ", e.shared("verifier.h", "refuseWith"), "(emitError, ", cxx.QuoteEscaped(invariant.Message), ");")
	}
	e.Line("return ::mlir::success();")
}

func (e *emitter) verify() {
	arguments := "(emitError" + e.arguments("", "") + ")"
	if !e.HasVerifier {
		e.Line("return verifyInvariantsImpl", arguments, ";")
		return
	}
	if len(e.Invariants) > 0 {
		e.Line("if (::mlir::failed(verifyInvariantsImpl", arguments, ")) return ::mlir::failure();")
	}
	e.Line("return verify", arguments, ";")
}

// withLocals writes a function's body after those of the locals that it uses.
// Locals alternate a name and its declaration.
func (e *emitter) withLocals(body func(), locals ...string) {
	outer := e.Writer
	e.Writer = &cxx.Writer{}
	e.Indent(body)
	text := e.String()
	e.Writer = outer
	for i := 0; i < len(locals); i += 2 {
		if strings.Contains(text, locals[i]) {
			e.Line("[[maybe_unused]] ", locals[i+1])
		}
	}
	e.Raw(text)
}
