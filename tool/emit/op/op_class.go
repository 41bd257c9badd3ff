package op

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/lower/opplan"
	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods/interfaces"
	"github.com/rules-ods/rules_ods/tool/ods/trait"
)

// C++ that many signatures and bodies have.
const (
	logicalResult = "::llvm::LogicalResult"
	attribute     = "::mlir::Attribute"
	contextPtr    = "::mlir::MLIRContext *"
	emitErrorFn   = "::llvm::function_ref<::mlir::InFlightDiagnostic()>"
	self          = "getOperation()" // in the definitions; inline bodies have emitter.self
	selfContext   = "getOperation()->getContext()"
	returnSuccess = "return ::llvm::success();"
	returnFailure = "return ::llvm::failure();"
)

func (e *emitter) writeClass(w *cxx.Writer) {
	c := &class{Writer: w, name: e.ClassName, defining: e.defining}
	if !e.defining && slices.ContainsFunc(e.Traits, func(t *trait.Trait) bool { return len(t.Declared) > 0 }) {
		c.declared, c.wanted = map[string]bool{}, e.isInterfaceMethod
	}
	c.body(e.classHead(), func() {
		if !e.defining {
			e.writeConstructors(c)
			e.writeAliases(c)
			e.writeNames(c)
		}
		e.writeDefinitionsLink(c)
		e.writeValueAccessors(c)
		e.writeTargetAccessors(c)
		e.writeAttributeAccessors(c)
		e.writeDerivedAttributes(c)
		e.writeProperties(c)
		e.writeBuilders(c)
		e.writeVerifiers(c)
		e.writeAssembly(c)
		e.writeRewrites(c)
		e.writeInference(c)
		e.writeEffects(c)
		e.writeResultNames(c)
		if !e.defining {
			e.writeInterfaceMethods(c)
			for _, code := range e.ExtraDeclarations {
				c.Snippet(cxx.Code(code))
			}
		}
	})
}

func (e *emitter) classHead() string {
	if e.defining {
		return ""
	}
	// With any other base, Microsoft's ABI would move OpState or pad the class.
	head := &e.scratch
	head.Reset()
	head.Raw("class ", e.ClassName, " : public ::mlir::Op<", e.ClassName)
	for _, base := range e.Bases {
		head.Raw(", ", base.Name)
	}
	head.Raw(">")
	return head.String()
}

// propertiesType names the op's Properties outside its class.
func (e *emitter) propertiesType() string {
	if e.Storage.HasStruct() {
		return "detail::" + e.adaptorBase() + "::Properties"
	}
	return "::mlir::EmptyProperties"
}

// writeDefinitionsLink adds the member through which the op's inline members reach the shared C++.
func (e *emitter) writeDefinitionsLink(c *class) {
	if !e.defining {
		c.Line("static const ", e.prefix, "Definitions odsDefinitions;")
		return
	}
	name, builders, properties, print, model := e.ClassName+"::odsDefinitions", null, null, null, null
	if e.Format != nil && e.Hooks.Registration != opplan.WithDefinitions {
		print = e.shared("print_op.h", "printOpWithFormat")
	}
	if e.Hooks.Registration == opplan.WhereAdded {
		model = e.shared("model.h", "makeModel")
	}
	if slices.ContainsFunc(e.Builders, (*opplan.Builder).IsCollective) {
		builders = "&" + e.shared("builder_calls.h", "builderCalls<decltype(odsDefinitions)::Builders>")
	}
	if e.Storage.InProperties {
		properties = "&" + e.shared("property_calls.h", "propertyCalls<decltype(odsDefinitions)::Properties>")
	}
	c.Line("decltype(", name, ") ", name, " = ", e.braces("&"+e.info, "&"+e.shape+".attrNames", builders, properties, print, model), ";")
	c.Line("static_assert(sizeof(", e.ClassName, ") == sizeof(", e.ClassName, `::Op), "an op's class must have no data of its own");`)
}

func (e *emitter) writeConstructors(c *class) {
	c.Line(e.lazily, e.ClassName, "(typename OdsT::Null odsNull = {}) : Op(odsNull) {}")
	c.Line(e.lazily, "explicit ", e.ClassName, "(typename OdsT::Pointer odsOp) : Op(odsOp) {}")
}

func (e *emitter) writeAliases(c *class) {
	c.Line("using Op::print;")
	c.Line("using Adaptor = ", e.ClassName, "Adaptor;")
	c.Line("template <typename RangeT> using GenericAdaptor = ", e.ClassName, "GenericAdaptor<RangeT>;")
	c.Line("using FoldAdaptor = ", e.ClassName, "GenericAdaptor<", e.prefix, "Constants>;")
	if e.Storage.InProperties {
		c.Line("using Properties = ", e.propertiesType(), ";")
	}
	c.Line("struct OdsScope;")
}

func (e *emitter) writeNames(c *class) {
	c.inline(signature{"static constexpr ", "::llvm::StringLiteral", "getOperationName", nil}, cxx.Quote(e.Name))
	c.inline(static(e.prefix+"AttrNames", "getAttributeNames"), "odsDefinitions.getAttributeNames()")
	name := param("::mlir::OperationName", "name")
	for i, v := range e.Storage.AttrNames {
		getter := v.Getter() + "AttrName"
		c.inline(member("::mlir::StringAttr", getter), e.prefix, "attrName(", e.self, ", ", itoa(i), ")")
		c.inline(static("::mlir::StringAttr", getter, name), e.prefix, "attrName(name, ", itoa(i), ")")
	}
	if len(e.Storage.AttrNames) > 0 {
		index := param("unsigned", "index")
		c.Label("private:")
		c.inline(member("::mlir::StringAttr", "getAttributeNameForIndex", index), e.prefix, "attrName(", e.self, ", index)")
		c.inline(static("::mlir::StringAttr", "getAttributeNameForIndex", name, index), e.prefix, "attrName(name, index)")
		c.Label("public:")
	}
}

// stringRef spells the length out, which saves the compiler counting it.
func stringRef(text string) string { return "{" + cxx.Quote(text) + ", " + itoa(len(text)) + "}" }

func (e *emitter) writeRewrites(c *class) {
	getPatterns := static("void", "getCanonicalizationPatterns", param("::mlir::RewritePatternSet &", "results"), param(contextPtr, "context"))
	if e.HasCanonicalizeMethod {
		c.declare(static(logicalResult, "canonicalize", param(e.ClassName, "op"), param("::mlir::PatternRewriter &", "rewriter")))
	}
	if e.HasCanonicalizer {
		c.declare(getPatterns)
	} else if e.HasCanonicalizeMethod {
		c.forward(getPatterns, func() string {
			return e.call("canonicalize.h", "addPattern", "results", e.info, e.prefix+"canonicalizeHook<"+e.ClassName+">")
		})
	}
	adaptor := param("FoldAdaptor", "adaptor")
	if e.HasFolder && e.HasOneResult() {
		c.declare(member("::mlir::OpFoldResult", "fold", adaptor))
	} else if e.HasFolder {
		c.declare(member(logicalResult, "fold", adaptor, param("::llvm::SmallVectorImpl<::mlir::OpFoldResult> &", "results")))
	}
}

func (e *emitter) writeResultNames(c *class) {
	if !e.NamesResults {
		return
	}
	c.forward(member("void", "getAsmResultNames", param("::mlir::OpAsmSetValueNameFn", "setNameFn")), func() string {
		return e.call("fields.h", "nameResults", self, "setNameFn", e.shape)
	})
}

func (e *emitter) isInterfaceMethod(name string) bool {
	return slices.ContainsFunc(e.Traits, func(t *trait.Trait) bool {
		return slices.ContainsFunc(t.Declared, func(m *interfaces.Method) bool { return m.Name == name })
	})
}

func (e *emitter) writeInterfaceMethods(c *class) {
	var inherited []string
	for _, t := range e.Traits {
		for _, method := range t.Declared {
			s := member(method.ReturnType, method.Name, method.Params...)
			if method.IsStatic {
				s.prefix = "static "
			}
			if !c.declared[s.callKey()] {
				c.declare(s)
			}
		}
		// This keeps a default in sight beside an overload that the op declares.
		for _, method := range t.Inherited {
			if name := t.CppName + "<" + e.ClassName + ">::" + method.Name; !slices.Contains(inherited, name) && e.Dialect.MLIR.Has(mlir.TraitUsingDeclarations) {
				inherited = append(inherited, name)
				c.Line("using ", name, ";")
			}
		}
	}
}
