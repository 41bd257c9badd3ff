package op

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/lower/opplan"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

func (e *emitter) adaptorBase() string { return e.ClassName + "GenericAdaptorBase" }

// adaptorField gives the C++ for a field, inside an adaptor.
func (e *emitter) adaptorField(v *opdef.Var) string {
	if e.Storage.InProperties {
		return "properties." + v.Member()
	}
	return "odsLookUp(" + itoa(e.NameIndex(v)) + ")"
}

func (e *emitter) writeAdaptors(w *cxx.Writer) {
	w.Namespace("detail", func() { e.writeAdaptorBase(w) })
	if !e.defining {
		e.writeGenericAdaptor(w)
	}
	generic := e.ClassName + "GenericAdaptor"
	c := &class{Writer: w, name: e.ClassName + "Adaptor", defining: e.defining}
	c.body("class "+c.name+" : public "+generic+"<::mlir::ValueRange>", func() {
		c.header("using ", generic, "::", generic, ";")
		c.header(e.lazily, c.name, "(typename OdsT::template Same<", e.ClassName, "> op) : ", generic, "(op->getOperands(), op) {}")
		c.define(member(logicalResult, "verify", param("::mlir::Location", "loc")), func() { e.writeAdaptorVerifier(c) })
	})
}

// writeOpConstructor adds a constructor from the op, whose class is not complete yet.
func (e *emitter) writeOpConstructor(c *class, initializers string) {
	if c.defining {
		c.Line(c.name, "::", c.name, "(", e.ClassName, " op) : ", initializers, " {}")
	} else {
		c.Line(c.name, "(", e.ClassName, " op);")
	}
}

const regionsParam = "typename OdsT::Regions regions = {}"

func (e *emitter) writeAdaptorBase(w *cxx.Writer) {
	c := &class{Writer: w, name: e.adaptorBase(), defining: e.defining}
	fromParts := "AdaptorBase(" + cxx.Quote(e.Name) + ", attrs, regions)"
	base := "AdaptorBase"
	if e.Storage.IsEmpty() {
		base = "EmptyAdaptorBase"
	}
	c.body("class "+c.name+" : public "+e.prefix+"bases::"+base+"<>", func() {
		if e.Storage.IsEmpty() {
			c.header(e.lazily, c.name, "(::mlir::DictionaryAttr attrs, const Properties &, ", regionsParam, ") : ", base, "(attrs, regions) {}")
			e.writeOpConstructor(c, base+"(op.getOperation())")
		} else if e.Storage.InProperties {
			e.writePropertiesStruct(c)
			c.header(e.lazily, c.name, "(::mlir::DictionaryAttr attrs, const typename OdsT::template Same<Properties> &properties, ", regionsParam, ") : ", fromParts, ", properties(properties) {}")
			e.writeOpConstructor(c, "AdaptorBase(op.getOperation()), properties(*static_cast<Properties *>("+e.prefix+"properties(op.getOperation())))")
			c.inline(member("const Properties &", "getProperties"), "properties")
		} else {
			c.header(e.lazily, c.name, "(::mlir::DictionaryAttr attrs = {}, const ::mlir::EmptyProperties & = {}, ", regionsParam, ") : ", fromParts, " {}")
			c.header(c.name, "(::mlir::Operation *op) : AdaptorBase(op) {}")
		}
		if e.Operands.VariableLength() > 0 {
			c.inline(member(e.prefix+"Span", operandSpan, param("unsigned", "index"), param("unsigned", "odsOperandsSize")),
				e.spanOf(e.Operands, e.Storage.OperandSizes, "odsOperandsSize", e.adaptorField))
		}
		for _, v := range e.Properties {
			c.inline(member(v.Property.InterfaceType, v.Getter()), "properties.", v.Getter(), "()")
		}
		for _, v := range e.Attributes {
			e.writeAdaptorAttribute(c, v)
		}
		writeAdaptorRegions(c, e.Regions)
		if e.Storage.HasStruct() {
			c.label("protected:")
			c.header("Properties properties;")
		}
	})
}

func (e *emitter) writeAdaptorAttribute(c *class, v *opdef.Var) {
	getAttr, stored := member(v.Attr.StorageType, v.Getter()+"Attr"), e.typedAttr(v, e.adaptorField(v))
	if opplan.GetterSuppliesDefault(v.Attr) {
		c.define(getAttr, func() {
			c.Line(v.Attr.StorageType, " attr = ", stored, ";")
			c.Line("return attr ? attr : ", e.defaultAttr(v, "odsAttrs.getContext()"), ";")
		})
	} else {
		c.inline(getAttr, stored)
	}
	c.define(member(v.Attr.ReturnType, v.Getter()), func() {
		c.Line(v.Attr.StorageType, " attr = ", getAttr.name, "();")
		c.Line("return ", e.unwrapped(v.Attr), ";")
	})
}

func writeAdaptorRegions(c *class, regions opdef.Vars) {
	for _, v := range regions {
		if v.Arity == ods.Variadic {
			c.inline(member("::mlir::RegionRange", v.Getter()), "odsRegions.drop_front(", itoa(v.Index), ")")
		} else if v.Name != "" {
			c.inline(member("::mlir::Region &", v.Getter()), "*odsRegions[", itoa(v.Index), "]")
		}
	}
	if len(regions) > 0 && !hasAccessor(regions, "Regions") {
		c.inline(member("::mlir::RegionRange", "getRegions"), "odsRegions")
	}
}

func hasAccessor(vars opdef.Vars, accessor string) bool {
	return slices.ContainsFunc(vars, func(v *opdef.Var) bool { return v.Accessor == accessor })
}

func (e *emitter) writeGenericAdaptor(w *cxx.Writer) {
	c := &class{Writer: w, name: e.ClassName + "GenericAdaptor"}
	c.body("template <typename RangeT>\nclass "+c.name+" : public detail::"+e.adaptorBase(), func() {
		base, stored := e.adaptorBase(), e.propertiesType()
		constructor := func(params, arguments string) {
			c.Line(c.name, "(RangeT values, ", params, ") : ", base, "(", arguments, "), odsOperands(values) {}")
		}
		const attrs = "::mlir::DictionaryAttr attrs"
		regions := ", ::mlir::RegionRange regions = " + e.prefix + "AdaptorTypes<RangeT>::noRegions()"
		dependent := e.prefix + "later<RangeT>(attrs)"
		constructor(attrs+", const "+stored+" &properties"+regions, dependent+", properties, regions")
		constructor(attrs+", "+e.prefix+"PropertyRef properties"+regions, "attrs, "+e.prefix+"copyOf<"+stored+", RangeT>(properties), regions")
		constructor(attrs+" = "+e.prefix+"AdaptorTypes<RangeT>::noAttrs()", "attrs, "+e.prefix+"copyOf<"+stored+", RangeT>()")
		constructor("const detail::"+base+" &base", e.prefix+"later<RangeT>(base)")
		c.Line("template <typename OdsOp, typename = ", e.prefix, "IfSameType<OdsOp, ", e.ClassName, ">>")
		constructor("OdsOp op", "op")
		e.writeOperandGetters(c)
		c.Label("private:")
		c.Line("RangeT odsOperands;")
	})
}

func (e *emitter) writeOperandGetters(c *class) {
	index := param("unsigned", "index")
	c.inline(member(e.prefix+"Span", operandSpan, index), e.adaptorBase(), "::", operandSpan, "(index, odsOperands.size())")
	c.inline(member("RangeT", "getODSOperands", index), e.prefix, "slice(odsOperands, ", operandSpan, "(index))")
	if !hasAccessor(e.Operands, "Operands") {
		c.inline(member("RangeT", "getOperands"), "odsOperands")
	}
	valueType := "typename " + e.prefix + "AdaptorTypes<RangeT>::Value"
	for _, v := range e.Operands {
		switch group := "getODSOperands(" + itoa(v.Index) + ")"; {
		case v.Name == "":
		case v.Arity == ods.Single:
			c.inline(member(valueType, v.Getter()), "*", group, ".begin()")
		case v.Arity == ods.Optional:
			c.inline(member(valueType, v.Getter()), e.prefix, "firstOrNull(", group, ")")
		case v.Arity == ods.Variadic:
			c.inline(member("RangeT", v.Getter()), group)
		default:
			c.inline(member("::llvm::SmallVector<RangeT>", v.Getter()), e.prefix, "split(", group, ", ", v.Sizes.Getter(), "())")
		}
	}
}
