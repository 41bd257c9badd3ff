package op

import (
	"strings"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/lower/opplan"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

// opProperties reaches the struct without instantiating Op::getProperties.
func (e *emitter) opProperties() string {
	return "static_cast<Properties *>(" + e.prefix + "propertiesOf(this))"
}

// opField gives the C++ for a field, inside the op's class.
func (e *emitter) opField(v *opdef.Var) string {
	if e.Storage.InProperties {
		return e.opProperties() + "->" + v.Member()
	}
	return e.prefix + "lookUp(" + e.self + ", " + itoa(e.NameIndex(v)) + ")"
}

// typedAttr gives a field's attribute its storage type.
func (e *emitter) typedAttr(v *opdef.Var, field string) string {
	switch {
	case e.Storage.InProperties:
		return field
	case v.Attr.IsRequired():
		return "::llvm::cast_or_null<" + v.Attr.StorageType + ">(" + field + ")"
	}
	return "::llvm::dyn_cast_or_null<" + v.Attr.StorageType + ">(" + field + ")"
}

// makeDefault names the helper that builds the default value.
func (e *emitter) makeDefault(a *ods.Attr) string {
	if !opplan.HasDefaultAttr(a) {
		return null
	}
	in := opplan.ScopeOf(builderLocals, a.ConstBuilderCall, a.DefaultValue)
	return e.function(in, "Default", attribute, builderParam, a.StorageType+" attr = "+cxx.Code(a.BuildDefault("odsBuilder"))+";", "return attr;")
}

var builderLocals = []string{"odsBuilder"}

const builderParam = "[[maybe_unused]] ::mlir::Builder &odsBuilder"

func (e *emitter) defaultAttr(v *opdef.Var, context string) string {
	return e.call("fields.h", "defaultOf<"+v.Attr.StorageType+">", context, e.makeDefault(v.Attr))
}

// wrap names the helper that makes an attribute from a value of its return type.
func (e *emitter) wrap(a *ods.Attr) string {
	if !a.CanWrap() {
		return null
	}
	lines := []string{"auto &attrValue = " + e.prefix + "as<" + a.ReturnType + ">(odsValue);"}
	if a.IsOptional && !a.HasDefault() {
		lines = append(lines, "if (!attrValue)", "  return nullptr;")
	}
	lines = append(lines, a.StorageType+" attr = "+cxx.Code(a.Wrap("odsBuilder", "attrValue"))+";", "return attr;")
	return e.function(opplan.ScopeOf(builderLocals, a.ConstBuilderCall), "Wrap", attribute, builderParam+", const void *odsValue", lines...)
}

// unwrapped gives the C++ that turns the local `attr` into the return type.
func (e *emitter) unwrapped(a *ods.Attr) string {
	conversion := cxx.Code(a.ConvertFromStorage.Expand("_self", "attr", "_builder", "::mlir::Builder(attr.getContext())"))
	if strings.Count(a.ConvertFromStorage.Text, "(") < 2 || opplan.NeedsClass(a.ConvertFromStorage) {
		return conversion
	}
	return e.functionAs(outOfLine, opplan.InNamespace, "Unwrap", a.ReturnType, a.StorageType+" attr", "return "+conversion+";") + "(attr)"
}

func (e *emitter) writeAttributeAccessors(c *class) {
	for _, v := range e.Attributes {
		e.writeAttributeGetters(c, v)
		e.writeAttributeSetters(c, v)
	}
}

func (e *emitter) writeAttributeGetters(c *class, v *opdef.Var) {
	getAttr := v.Getter() + "Attr"
	c.inline(member(v.Attr.StorageType, getAttr), e.typedAttr(v, e.opField(v)))
	c.define(member(v.Attr.ReturnType, v.Getter()), func() {
		c.Line(v.Attr.StorageType, " attr = ", getAttr, "();")
		if opplan.GetterSuppliesDefault(v.Attr) {
			c.Line("if (!attr)")
			c.Line("  attr = ", e.defaultAttr(v, selfContext), ";")
		}
		c.Line("return ", e.unwrapped(v.Attr), ";")
	})
}

func (e *emitter) writeAttributeSetters(c *class, v *opdef.Var) {
	a := v.Attr
	setAttr, remove := member("void", "set"+v.Accessor+"Attr", param(a.StorageType, "attr")), member(attribute, "remove"+v.Accessor+"Attr")
	if e.Storage.InProperties {
		c.inline(setAttr, e.opField(v), " = attr")
	} else {
		c.inline(setAttr, e.self, "->setAttr(", v.Getter(), "AttrName(), attr)")
	}
	if a.IsOptional && e.Storage.InProperties {
		c.inline(remove, e.prefix, "takeAttr(", e.opField(v), ", sizeof(", a.StorageType, "))")
	} else if a.IsOptional {
		c.inline(remove, e.self, "->removeAttr(", v.Getter(), "AttrName())")
	}
	if !a.Base.CanWrap() {
		return
	}
	valueType, value := a.ReturnType, "&attrValue"
	if a.IsUnit {
		valueType = "bool"
	} else if a.IsOptional {
		valueType, value = "::std::optional<"+a.Base.ReturnType+">", "attrValue ? &*attrValue : nullptr"
	}
	if a.IsOptional || !a.CanWrap() {
		a = a.Base
	}
	c.forward(member("void", "set"+v.Accessor, param(valueType, "attrValue")), func() string {
		return e.call("fields.h", "setValue", self, value, e.wrap(a), e.shape, itoa(e.Storage.Index(v)))
	})
}

func (e *emitter) writeDerivedAttributes(c *class) {
	if len(e.DerivedAttributes) == 0 {
		return
	}
	var tests, entries, opaque []string
	for _, v := range e.DerivedAttributes {
		c.define(member(v.Attr.ReturnType, v.Getter()), func() { c.Snippet(cxx.Code(v.Attr.DerivedBody)) })
		tests = append(tests, "name == "+cxx.Quote(v.Name))
		value := cxx.Code(v.Attr.ConvertFromStorage.Expand("_self", v.Getter()+"()", "_builder", "odsBuilder", "_ctxt", "ctx"))
		entries = append(entries, "{"+v.Getter()+"AttrName(), "+value+"}")
		if v.Attr.ConvertFromStorage.IsEmpty() {
			opaque = append(opaque, v.Getter())
		}
	}
	c.forward(static("bool", "isDerivedAttribute", param("::llvm::StringRef", "name")), func() string { return strings.Join(tests, " || ") })
	c.define(member("::mlir::DictionaryAttr", "materializeDerivedAttributes"), func() {
		if len(opaque) > 0 {
			c.Line("emitOpError(", cxx.Quote("op has non-materializable derived attributes '"+strings.Join(opaque, ", ")+"'"), ");")
			c.Line("return nullptr;")
			return
		}
		c.Line(contextPtr, "ctx = ", selfContext, ";")
		c.Line("[[maybe_unused]] ::mlir::Builder odsBuilder(ctx);")
		c.Line("::mlir::NamedAttribute odsEntries[] = ", e.braces(entries...), ";")
		c.Line("return ::mlir::DictionaryAttr::get(ctx, odsEntries);")
	})
}
