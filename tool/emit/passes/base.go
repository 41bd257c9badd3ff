package passes

import (
	"strings"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods/pass"
)

// define writes the pass's base class and its factories. Only the base knows the
// user's class, so it defines the factories' work as its friends.
func define(w *cxx.Writer, p *pass.Pass) {
	factories := factories(p)
	w.Namespace("impl", func() {
		for _, f := range factories {
			w.Line(f.signature, ";")
		}
		writeBase(w, p, factories, len(p.Options) > 0)
	})
	for _, f := range factories {
		w.Line(f.signature, " { return impl::create", p.Name, f.arguments, "; }")
	}
}

func writeBase(w *cxx.Writer, p *pass.Pass, factories []factory, takesOptions bool) {
	w.Line("template <typename DerivedT>")
	w.Class("class "+p.Name+"Base : public "+p.BaseClass, func() {
		for _, f := range factories {
			w.Line("friend ", f.signature, " { return ", newPass(f.arguments), "; }")
		}
		w.Label("public:")
		writeLifetime(w, p, takesOptions)
		writeIdentity(w, p)
		w.Block("void getDependentDialects(::mlir::DialectRegistry &registry) const override", func() {
			for _, dialect := range p.DependentDialects {
				w.Line("registry.insert<", dialect, ">();")
			}
		})
		w.Label("protected:")
		writeMembers(w, p)
	})
}

// newPass avoids std::make_unique, which would instantiate a unique_ptr, with its
// tuple, for each pass.
func newPass(arguments string) string { return passPointer + "(new DerivedT" + arguments + ")" }

func writeLifetime(w *cxx.Writer, p *pass.Pass, takesOptions bool) {
	class := p.Name + "Base"
	w.Line("using Base = ", class, ";")
	w.Line(class, "() : ", p.BaseClass, "(::mlir::TypeID::get<DerivedT>()) {}")
	if takesOptions {
		w.Block(class+"("+p.Name+"Options options) : "+class+"()", func() {
			for _, option := range p.Options {
				w.Line("this->", option.CppName, " = ::std::move(options.", option.CppName, ");")
			}
		})
	}
	// A copy gets new options, to which Pass::clone then gives the values.
	w.Line(class, "(const ", class, " &other) : ", p.BaseClass, "(other) {}")
	w.Line(class, "(", class, " &&) = delete;")
	w.Line(class, " &operator=(const ", class, " &) = delete;")
	w.Line(class, " &operator=(", class, " &&) = delete;")
	w.Line(passPointer, " clonePass() const override { return ", newPass("(*static_cast<const DerivedT *>(this))"), "; }")
}

func writeIdentity(w *cxx.Writer, p *pass.Pass) {
	w.Line("MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(", p.Name, "Base<DerivedT>)")
	w.Line("static bool classof(const ::mlir::Pass *pass) { return pass->getTypeID() == ::mlir::TypeID::get<DerivedT>(); }")
	// A StringLiteral's constructor is a template over the length, so the virtual
	// methods do not go through the static ones.
	name, argument := cxx.Quote(p.Name), cxx.QuoteEscaped(p.Argument)
	w.Line("static constexpr ::llvm::StringLiteral getPassName() { return ", name, "; }")
	w.Line("static constexpr ::llvm::StringLiteral getArgumentName() { return ", argument, "; }")
	w.Line("::llvm::StringRef getName() const override { return ", name, "; }")
	w.Line("::llvm::StringRef getArgument() const override { return ", argument, "; }")
	w.Line("::llvm::StringRef getDescription() const override { return ", quoteHelp(p, p.Summary), "; }")
}

func writeMembers(w *cxx.Writer, p *pass.Pass) {
	for _, option := range p.Options {
		class, init := "Option", "::llvm::cl::init"
		if option.IsList {
			class, init = "ListOption", "::llvm::cl::list_init<"+option.Type+">"
		}
		arguments := "*this, " + cxx.QuoteEscaped(option.Argument) + ", ::llvm::cl::desc(" + quoteHelp(p, option.Description) + ")"
		if !option.Default.IsEmpty() {
			arguments += ", " + init + "(" + cxx.Code(option.Default) + ")"
		}
		if !option.Flags.IsEmpty() {
			// The flags are often many lines, of which the last may be a comment.
			arguments += ", " + cxx.Code(option.Flags) + "\n"
		}
		w.Line("::mlir::Pass::", class, "<", option.Type, "> ", option.CppName, "{", arguments, "};")
	}
	for _, s := range p.Statistics {
		w.Line("::mlir::Pass::Statistic ", s.CppName, "{this, ", cxx.QuoteEscaped(s.Name), ", ", quoteHelp(p, s.Description), "};")
	}
}

func quoteHelp(p *pass.Pass, text string) string {
	raw, escaped := cxx.Quote(strings.Trim(text, " \t\n\v\f\r")), cxx.QuoteEscaped(text)
	switch test, needed := p.MLIR.Condition(mlir.RawPassDescriptions); {
	case needed && raw != escaped:
		return "(" + test + " ? " + raw + " : " + escaped + ")"
	case p.MLIR.Has(mlir.RawPassDescriptions):
		return raw
	}
	return escaped
}
