// Package dialect emits the C++ class of a dialect.
package dialect

import (
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/ods"
)

// Declarations is the output of -gen-dialect-decls. The dialect may be nil.
func Declarations(d *ods.Dialect) []byte {
	var w cxx.Writer
	if d == nil {
		return w.Bytes()
	}
	w.Namespace(d.Namespace, func() {
		w.Doc(d.Summary)
		w.Class("class "+d.ClassName+" : public "+baseClass(d), func() {
			w.Line("explicit ", d.ClassName, "(::mlir::MLIRContext *context);")
			if d.HasInitializer {
				w.Line("void initialize();")
			}
			w.Line("friend class ::mlir::MLIRContext;")
			w.Label("public:")
			w.Line("~", d.ClassName, "() override;")
			w.Line("static constexpr ::llvm::StringLiteral getDialectNamespace() { return ", cxx.Quote(d.Name), "; }")
			declareHooks(&w, d)
			for _, attr := range d.DiscardableAttrs {
				declareAttrHelper(&w, d, attr)
			}
			w.Snippet(cxx.Code(d.ExtraDeclaration))
		})
	})
	if d.Namespace != "" {
		w.Line("MLIR_DECLARE_EXPLICIT_TYPE_ID(", d.QualifiedName(), ")")
	}
	return w.Bytes()
}

// Definitions is the output of -gen-dialect-defs. The dialect may be nil.
func Definitions(d *ods.Dialect) []byte {
	var w cxx.Writer
	if d == nil {
		return w.Bytes()
	}
	if d.Namespace != "" {
		w.Line("MLIR_DEFINE_EXPLICIT_TYPE_ID(", d.QualifiedName(), ")")
	}
	initializers := []string{baseClass(d) + "(getDialectNamespace(), context, ::mlir::TypeID::get<" + d.ClassName + ">())"}
	for _, attr := range d.DiscardableAttrs {
		initializers = append(initializers, helperMember(attr)+"(context)")
	}
	w.Namespace(d.Namespace, func() {
		if d.RegistersOps {
			w.Line("void ", d.RegistrationFunction(""), "(", d.ClassName, " *dialect);")
		}
		w.Line(d.ClassName, "::", d.ClassName, "(::mlir::MLIRContext *context)")
		w.Block("    : "+strings.Join(initializers, ", "), func() {
			for _, dependency := range d.DependentDialects {
				w.Line("context->loadDialect<", dependency, ">();")
			}
			if d.RegistersOps {
				w.Line(d.RegistrationFunction(""), "(this);")
			}
			if d.HasInitializer {
				w.Line("initialize();")
			}
		})
		if !d.HasNonDefaultDestructor {
			w.Line(d.ClassName, "::~", d.ClassName, "() = default;")
		}
	})
	return w.Bytes()
}

func baseClass(d *ods.Dialect) string {
	if d.IsExtensible {
		return "::mlir::ExtensibleDialect"
	}
	return "::mlir::Dialect"
}

func declareHooks(w *cxx.Writer, d *ods.Dialect) {
	hook := func(wanted bool, signature string) {
		if wanted {
			w.Line(signature, " override;")
		}
	}
	hook(d.UseDefaultAttributePrinterParser, "::mlir::Attribute parseAttribute(::mlir::DialectAsmParser &parser, ::mlir::Type type) const")
	hook(d.UseDefaultAttributePrinterParser, "void printAttribute(::mlir::Attribute attr, ::mlir::DialectAsmPrinter &os) const")
	hook(d.UseDefaultTypePrinterParser, "::mlir::Type parseType(::mlir::DialectAsmParser &parser) const")
	hook(d.UseDefaultTypePrinterParser, "void printType(::mlir::Type type, ::mlir::DialectAsmPrinter &os) const")
	hook(d.HasCanonicalizer, "void getCanonicalizationPatterns(::mlir::RewritePatternSet &results) const")
	hook(d.HasConstantMaterializer, "::mlir::Operation *materializeConstant(::mlir::OpBuilder &builder, ::mlir::Attribute value, ::mlir::Type type, ::mlir::Location loc)")
	hook(d.HasOperationAttrVerify, "::llvm::LogicalResult verifyOperationAttribute(::mlir::Operation *op, ::mlir::NamedAttribute attribute)")
	hook(d.HasRegionArgAttrVerify, "::llvm::LogicalResult verifyRegionArgAttribute(::mlir::Operation *op, unsigned regionIndex, unsigned argIndex, ::mlir::NamedAttribute attribute)")
	hook(d.HasRegionResultAttrVerify, "::llvm::LogicalResult verifyRegionResultAttribute(::mlir::Operation *op, unsigned regionIndex, unsigned resultIndex, ::mlir::NamedAttribute attribute)")
	hook(d.HasOperationInterfaceFallback, "void *getRegisteredInterfaceForOp(::mlir::TypeID interfaceID, ::mlir::OperationName opName)")
}

func helperMember(attr ods.Param) string { return cxxsrc.LowerCamel(attr.Name) + "AttrName" }

// declareAttrHelper writes the class through which C++ reaches one of the
// dialect's discardable attributes.
func declareAttrHelper(w *cxx.Writer, d *ods.Dialect, attr ods.Param) {
	helper := cxxsrc.UpperCamel(attr.Name) + "AttrHelper"
	w.Class("class "+helper, func() {
		w.Line("::mlir::StringAttr name;")
		w.Label("public:")
		w.Line(helper, "(::mlir::MLIRContext *ctx) : name(::mlir::StringAttr::get(ctx, getNameStr())) {}")
		w.Line("static constexpr ::llvm::StringLiteral getNameStr() { return ", cxx.Quote(d.Name+"."+attr.Name), "; }")
		w.Line("constexpr ::mlir::StringAttr getName() const { return name; }")
		w.Line(attr.Type, " getAttr(::mlir::Operation *op) const { return op->getAttrOfType<", attr.Type, ">(name); }")
		w.Line("bool isAttrPresent(::mlir::Operation *op) const { return bool(getAttr(op)); }")
		w.Line("void setAttr(::mlir::Operation *op, ", attr.Type, " val) const { op->setAttr(name, val); }")
		w.Line("void removeAttr(::mlir::Operation *op) const { op->removeAttr(name); }")
	})
	w.Line(helper, " get", helper, "() { return ", helperMember(attr), "; }")
	w.Label("private:")
	w.Line(helper, " ", helperMember(attr), ";")
	w.Label("public:")
}
