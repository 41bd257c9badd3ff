package op

import (
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/lower/opplan"
	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

func (e *emitter) writePropertiesStruct(c *class) {
	if e.defining {
		return
	}
	c.Class("struct Properties", func() {
		var equal []string
		for _, v := range e.Storage.Fields {
			e.writeField(c, v)
			equal = append(equal, "rhs."+v.Member()+" == this->"+v.Member())
		}
		c.Line("bool operator==(const Properties &rhs) const { return ", strings.Join(equal, " && "), "; }")
		c.Line("bool operator!=(const Properties &rhs) const { return !operator==(rhs); }")
		// OperationState checks the id of its properties. The op's own costs nothing more.
		c.Line("template <typename OpT = ", e.ClassName, "> static ::mlir::TypeID resolveTypeID() { return ::mlir::TypeID::get<OpT>(); }")
	})
}

func (e *emitter) writeField(c *class, v *opdef.Var) {
	name, alias := v.Member(), v.Name+"Ty"
	const bind = "auto &propStorage = this->"
	switch v.Kind {
	case opdef.AttrVar:
		c.Line("using ", alias, " = ", v.Attr.StorageType, ";")
		c.Line(alias, " ", name, ";")
		c.Line(alias, " ", v.Getter(), "() const { return this->", name, "; }")
		c.Line("void set", v.Accessor, "(const ", alias, " &propValue) { this->", name, " = propValue; }")
	case opdef.PropertyVar:
		p, initializer := v.Property, ""
		if !p.InitialStorage.IsEmpty() {
			initializer = " = " + cxx.Code(p.InitialStorage)
		}
		c.Line("using ", alias, " = ", p.StorageType, ";")
		c.Line(alias, " ", name, initializer, ";")
		c.Line(p.InterfaceType, " ", v.Getter(), "() const { ", bind, name, "; return ", expandProperty(p.ConvertFromStorage), "; }")
		c.Line("void set", v.Accessor, "(", p.InterfaceType, " propValue) { ", bind, name, "; ", expandProperty(p.AssignToStorage), "; }")
	default:
		c.Line("using ", alias, " = ::std::array<int32_t, ", itoa(e.SegmentCount(v)), ">;")
		c.Line(alias, " ", name, ";")
		c.Line("::llvm::ArrayRef<int32_t> ", v.Getter(), "() const { return ", name, "; }")
		c.Line("void set", v.Accessor, "(::llvm::ArrayRef<int32_t> propValue) { ::llvm::copy(propValue, ", name, ".begin()); }")
	}
}

// expandProperty binds the placeholders of a property's snippet to the locals
// that mlir-tblgen has there, since snippets also name those directly.
func expandProperty(code cxxsrc.Snippet) string {
	return cxx.Code(code.Expand("_storage", "propStorage", "_value", "propValue", "_attr", "propAttr",
		"_diag", "emitError", "_ctxt", "ctx", "_reader", "reader", "_writer", "writer"))
}

var propertyLocals = []string{"propStorage", "propValue", "propAttr", "emitError", "ctx", "reader", "writer", "odsBuilder"}

// propertyClass names the table of a native property's snippets.
func (e *emitter) propertyClass(field opplan.Field) string {
	p := field.Property
	scope := func(code cxxsrc.Snippet) opplan.Scope { return opplan.ScopeOf(propertyLocals, code) }
	bind := func(cppType string) string {
		return "[[maybe_unused]] auto &propStorage = " + e.prefix + "as<" + cppType + ">(odsSlot);"
	}
	mutable, constant := bind(p.StorageType), bind("::std::add_const_t<"+p.StorageType+">")
	// In a template, overloads that the user declares after the include count too.
	template := func(in opplan.Scope, kind, returnType, params string, lines ...string) string {
		return e.functionAs(generic, in, kind, returnType, params, lines...) + "<" + p.StorageType + ">"
	}
	const slot, constSlot, ctx = "void *odsSlot", "const void *odsSlot", ", [[maybe_unused]] " + contextPtr + "ctx"

	reset, read, write, isDefault := null, null, null, null
	if field.ComparesDefault {
		isDefault = e.function(opplan.InClass, "IsDefault", "bool", "::mlir::Operation *odsOp",
			"return bool("+e.ClassName+"(odsOp)."+field.Getter()+"() == ("+cxx.Code(p.DefaultValue)+"));")
	}
	// The user's conversions come first, if there are any.
	orInteger := func(name string) string {
		if !p.HasOtherInteger {
			return ""
		}
		return "auto odsOwn = [](auto &&...odsArgs) -> decltype(" + name + "(odsArgs...)) { return " + name + "(odsArgs...); };\n  " +
			"[[maybe_unused]] " + e.shared("integers.h", "OrInteger<decltype(odsOwn)> ") + name + "{odsOwn};\n  "
	}
	if !p.InitialStorage.IsEmpty() {
		reset = e.function(scope(p.InitialStorage), "Reset", "void", slot, mutable, "propStorage = "+cxx.Code(p.InitialStorage)+";")
	}
	if !e.UseCustomPropertiesEncoding {
		read = e.function(scope(p.ReadFromBytecode), "Read", logicalResult, slot+", void *odsReader", mutable,
			"auto &reader = "+e.prefix+"as<::mlir::DialectBytecodeReader>(odsReader);",
			"[[maybe_unused]] "+contextPtr+"ctx = reader.getContext();", expandProperty(p.ReadFromBytecode), ";", returnSuccess)
		write = e.function(scope(p.WriteToBytecode), "Write", "void", slot+", void *odsWriter"+ctx, mutable,
			"[[maybe_unused]] auto &writer = "+e.prefix+"as<::mlir::DialectBytecodeWriter>(odsWriter);", expandProperty(p.WriteToBytecode), ";")
	}
	return "&" + e.table("Property", e.prefix+"PropertyClass", labelled(propertyMembers,
		e.function(opplan.InNamespace, "Assign", "void", slot+", const void *odsValue", mutable,
			"auto &propValue = "+e.prefix+"as<"+p.InterfaceType+">(odsValue);", expandProperty(p.AssignToStorage), ";"),
		template(scope(p.ConvertFromAttribute), "FromAttr", logicalResult, slot+", "+attribute+" propAttr, "+emitErrorFn+" emitError", bind("OdsStorage"), orInteger("convertFromAttribute")+expandProperty(p.ConvertFromAttribute), ";"),
		e.function(scope(p.ConvertToAttribute), "ToAttr", attribute, constSlot+ctx, constant, "[[maybe_unused]] ::mlir::Builder odsBuilder(ctx);", orInteger("convertToAttribute")+expandProperty(p.ConvertToAttribute), ";"),
		template(scope(p.Hash), "Hash", "::llvm::hash_code", constSlot, bind("const OdsStorage"), "using ::llvm::hash_value;",
			"return "+expandProperty(p.Hash.Or(cxxsrc.Plain("hash_value($_storage)"))), ";"),
		reset, read, write, isDefault))
}

var propertyMembers = strings.Fields("assign fromAttr toAttr hash reset read write isDefault")

func (e *emitter) writeProperties(c *class) {
	for _, v := range e.Properties {
		c.inline(member(v.Property.InterfaceType, v.Getter()), e.opProperties(), "->", v.Getter(), "()")
		c.inline(member("void", "set"+v.Accessor, param(v.Property.InterfaceType, "propValue")), e.opProperties(), "->set", v.Accessor, "(propValue)")
	}
	// Each of these has a namesake in the shared C++ that also takes the shape.
	forward := func(s signature, args string) {
		c.forward(s, func() string { return e.call("properties.h", s.name, args, e.shape) })
	}
	if !e.Storage.InProperties {
		if e.PopulatesDefaults() {
			forward(static("void", "populateDefaultAttrs", param("const ::mlir::OperationName &", "opName"), param("::mlir::NamedAttrList &", "attrs")), "opName, attrs")
		}
		return
	}
	if !e.defining {
		e.writePropertyFunctions(c)
	}
	if e.Dialect.MLIR.Has(mlir.WalkInherentAttrs) {
		forward(static("void", "walkInherentAttrs", param(contextPtr, "ctx"), param("Properties &", "prop"),
			param("::llvm::function_ref<void(::llvm::StringRef, ::mlir::Attribute &)>", "visitor")), "ctx, &prop, visitor")
	}
	if e.Storage.IsEmpty() {
		return
	}
	if e.PopulatesDefaults() {
		forward(static("void", "populateDefaultProperties", param("::mlir::OperationName", "opName"), param("Properties &", "prop")), "opName, &prop")
	}
	e.writeBytecode(c)
}

// writePropertyFunctions makes them inline, since MLIR reaches them through the model, and few files name them.
func (e *emitter) writePropertyFunctions(c *class) {
	write := func(returnType, name, arguments string, params ...string) {
		c.Start("static ", returnType, " ", name, "(")
		c.Raw(params...)
		c.Raw(") { return odsDefinitions.properties->", name, "(odsDefinitions.info, ", arguments, "); }\n")
	}
	fromAttr := func(name string) {
		write(logicalResult, name, "&prop, attr, emitError", "Properties &prop, ::mlir::Attribute attr, ", e.prefix, "Emitter emitError")
	}
	if fromAttr("setPropertiesFromAttr"); e.Format == nil || e.Format.HasPropDict {
		fromAttr("setPropertiesFromParsedAttr")
	}
	const inContext = contextPtr + "ctx, const Properties &prop"
	write(attribute, "getPropertiesAsAttr", "ctx, &prop", inContext)
	write("::llvm::hash_code", "computePropertiesHash", "&prop", "const Properties &prop")
	write(e.prefix+"OptionalAttr", "getInherentAttr", "ctx, &prop, name", inContext, ", ::llvm::StringRef name")
	write("void", "setInherentAttr", "&prop, name, value", "Properties &prop, ::llvm::StringRef name, ::mlir::Attribute value")
	write("void", "populateInherentAttrs", "ctx, &prop, attrs", inContext, ", ::mlir::NamedAttrList &attrs")
	write(logicalResult, "verifyInherentAttrs", "opName, attrs, emitError", "::mlir::OperationName opName, ::mlir::NamedAttrList &attrs, ", e.prefix, "Emitter emitError")
}

func (e *emitter) writeBytecode(c *class) {
	read := static(logicalResult, "readProperties", param("::mlir::DialectBytecodeReader &", "reader"), param("::mlir::OperationState &", "state"))
	write := member("void", "writeProperties", param("::mlir::DialectBytecodeWriter &", "writer"))
	if e.UseCustomPropertiesEncoding {
		c.declare(read)
		c.declare(write)
		return
	}
	c.forward(read, func() string {
		return e.call("bytecode.h", "readProperties<"+e.segmentCodec()+">", "reader, state", e.info)
	})
	c.forward(write, func() string {
		return e.call("bytecode.h", "writeProperties<"+e.segmentCodec()+">", self, "writer", e.shape)
	})
}

func (e *emitter) segmentCodec() string {
	if e.Storage.Fields[len(e.Storage.Fields)-1].Kind == opdef.SegmentsVar {
		return e.shared("bytecode_segments.h", "WithSegments")
	}
	return e.shared("bytecode.h", "NoSegments")
}
