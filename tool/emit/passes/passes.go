// Package passes emits the C++ of passes, and their C API. The C++ is included
// inside users' namespaces, so it includes nothing and opens no other.
package passes

import (
	"cmp"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods/pass"
)

const passPointer = "::std::unique_ptr<::mlir::Pass>"

// The macros that select a part. With "_" and a pass's suffix, they select its alone.
const (
	declarationMacro  = "GEN_PASS_DECL"
	definitionMacro   = "GEN_PASS_DEF"
	registrationMacro = "GEN_PASS_REGISTRATION"
)

// Declarations is the output of -gen-pass-decls; group is the value of -name.
func Declarations(passes []*pass.Pass, group string) []byte {
	var w cxx.Writer
	selectAll := func(macro string) {
		for _, p := range passes {
			w.Line("#define ", macro, "_", p.MacroSuffix())
		}
	}
	w.Section(declarationMacro, func() { selectAll(declarationMacro) })
	for _, p := range passes {
		w.Line()
		w.Section(declarationMacro+"_"+p.MacroSuffix(), func() { declare(&w, p) })
		w.Section(definitionMacro+"_"+p.MacroSuffix(), func() { define(&w, p) })
	}

	w.Line()
	w.Line("#ifdef ", registrationMacro)
	selectAll(registrationMacro)
	w.Line("#endif // ", registrationMacro)
	names := make(map[string]bool, len(passes))
	for _, p := range passes {
		names[p.Name] = true
	}
	for _, p := range passes {
		w.Section(registrationMacro+"_"+p.MacroSuffix(), func() {
			register(&w, p)
			if alias := p.Name + "Pass"; !names[alias] {
				w.Line("inline void register", alias, "() { register", p.Name, "(); }")
			}
		})
	}
	w.Section(registrationMacro, func() {
		w.Block("inline void register"+group+"Passes()", func() {
			for _, p := range passes {
				w.Line("register", p.Name, "();")
			}
		})
	})
	w.Section("GEN_PASS_CLASSES", func() { defineAll(&w, passes) })
	return w.Bytes()
}

// defineAll writes the base classes as an older macro has them: outside impl, and with no factories.
func defineAll(w *cxx.Writer, passes []*pass.Pass) {
	const refusal = `#error "GEN_PASS_CLASSES is deprecated; use per-pass macros"`
	if len(passes) == 0 {
		return
	}
	test, needed := passes[0].MLIR.Condition(mlir.NoPassClasses)
	if needed {
		w.Raw("#if ", test, "\n", refusal, "\n#endif\n")
	} else if passes[0].MLIR.Has(mlir.NoPassClasses) {
		w.Line(refusal)
		return
	}
	for _, p := range passes {
		writeBase(w, p, nil, false)
	}
}

// A factory is one of the generated functions that make a pass.
type factory struct{ signature, arguments string }

func factories(p *pass.Pass) []factory {
	if !p.Constructor.IsEmpty() {
		return nil
	}
	head := passPointer + " create" + p.Name
	all := []factory{{head + "()", "()"}}
	if len(p.Options) > 0 {
		all = append(all, factory{head + "(" + p.Name + "Options options)", "(::std::move(options))"})
	}
	return all
}

// construction is the expression that makes the pass with its default options.
func construction(p *pass.Pass) string { return cmp.Or(cxx.Code(p.Constructor), "create"+p.Name+"()") }

func declare(w *cxx.Writer, p *pass.Pass) {
	if len(p.Options) > 0 {
		w.Class("struct "+p.Name+"Options", func() {
			for _, option := range p.Options {
				cppType := option.Type
				if option.IsList {
					cppType = "::llvm::SmallVector<" + cppType + ">"
				}
				w.Doc(option.Description)
				if option.Default.IsEmpty() {
					w.Line(cppType, " ", option.CppName, ";")
				} else {
					w.Line(cppType, " ", option.CppName, " = ", cxx.Code(option.Default), ";")
				}
			}
		})
	}
	for _, f := range factories(p) {
		w.Doc(p.Summary)
		w.Line(f.signature, ";")
	}
}

// register passes a plain function, so that all passes share one constructor of
// std::function. Every includer of the header would instantiate one per lambda.
func register(w *cxx.Writer, p *pass.Pass) {
	w.Block("inline void register"+p.Name+"()", func() {
		w.Enclose("::mlir::registerPass(+[]() -> "+passPointer, "});", func() {
			w.Line("return ", construction(p), ";")
		})
	})
}
