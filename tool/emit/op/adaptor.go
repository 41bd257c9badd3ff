package op

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

func (e *emitter) adaptorBase() string { return e.ClassName + "GenericAdaptorBase" }

// adaptorField gives the C++ for a field, inside an adaptor.
func (e *emitter) adaptorField(v *opdef.Var) string {
	if e.Storage.InProperties {
		return "properties." + v.Member()
	}
	return "odsLookUp(" + itoa(e.nameIndex(v)) + ")"
}

func (e *emitter) writeAdaptors(w *cxx.Writer) {
	operands := ""
	w.Namespace("detail", func() {
		if e.writeAdaptorBase(w); !e.defining {
			operands = e.writeAdaptorOperands(w)
		}
	})
	if !e.defining {
		e.writeGenericAdaptor(w, operands)
	}
	generic := e.ClassName + "GenericAdaptor"
	c := &class{Writer: w, name: e.ClassName + "Adaptor", defining: e.defining}
	c.body("class "+c.name+" : public "+generic+"<::mlir::ValueRange>", func() {
		if !e.defining {
			// By value, a template would tie with the range's conversion operator. So an lvalue takes that way.
			c.Line(e.lazily, c.name, "(typename OdsT::Values &&values) : ", generic, "(values, ::mlir::DictionaryAttr()) {}")
			e.writeAdaptorConstructors(c, "::mlir::ValueRange", generic)
			c.Line(e.lazily, c.name, "(typename OdsT::template Same<", e.ClassName, "> op) : ", generic, "(op->getOperands(), op) {}")
		}
		c.define(member(logicalResult, "verify", param("::mlir::Location", "loc")), func() { e.writeAdaptorVerifier(c) })
	})
}

// writeAdaptorConstructors passes all arguments on to a base. A parameter's default type is for an argument in braces.
func (e *emitter) writeAdaptorConstructors(c *class, rangeType, base string) {
	c.Line("template <typename OdsT = ::mlir::DictionaryAttr, typename = ", e.prefix, "IfAttrsOr<", e.ClassName, ", detail::", e.adaptorBase(), ", OdsT>> ",
		c.name, "(", rangeType, " values, const OdsT &attrsOrOp) : ", base, "(values, attrsOrOp) {}")
	c.Line("template <typename OdsT = ", e.propertiesType(), "> ", c.name, "(", rangeType, " values, ::mlir::DictionaryAttr attrs, const OdsT &properties, ::mlir::RegionRange regions = {}) : ",
		base, "(values, attrs, properties, regions) {}")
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
			c.inline(member(spanType, operandSpan, param("unsigned", "index"), param("unsigned", "odsOperandsSize")),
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
	if fallsBackOnDefault(v.Attr) {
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

// writeAdaptorOperands names the template with the accessors of the operands, and writes it if it is new.
// It gives "" if the generic adaptor has them itself.
func (e *emitter) writeAdaptorOperands(w *cxx.Writer) string {
	first := e.sharing.AdaptorOperands(e.Op)
	if first == "" {
		return ""
	}
	c := &class{Writer: w, name: "odsOperandsOf" + first}
	if first == e.ClassName {
		base := e.prefix + "bases::AdaptorOperands<RangeT>"
		c.body("template <typename RangeT> class "+c.name+" : public "+base, func() {
			c.Line("using ", base, "::AdaptorOperands;")
			e.writeOperandGetters(c, e.spanOf(e.Operands, nil, "this->odsOperands.size()", nil))
		})
	}
	return "detail::" + c.name + "<RangeT>"
}

func (e *emitter) writeOperandGetters(c *class, span string) {
	index := param("unsigned", "index")
	c.inline(member(spanType, operandSpan, index), span)
	c.inline(member("RangeT", "getODSOperands", index), e.prefix, "slice(this->odsOperands, ", operandSpan, "(index))")
	const valueType = "::llvm::detail::ValueOfRange<RangeT>"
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
			c.inline(member("::llvm::SmallVector<RangeT>", v.Getter()), e.prefix, "split(", group, ", this->", v.Sizes.Getter(), "())")
		}
	}
}

func (e *emitter) writeGenericAdaptor(w *cxx.Writer, operands string) {
	c := &class{Writer: w, name: e.ClassName + "GenericAdaptor"}
	fields := "detail::" + e.adaptorBase()
	arguments := []string{"RangeT", e.ClassName, fields, cmp.Or(operands, e.prefix+"bases::AdaptorOperands<RangeT>")}
	if e.Storage.HasStruct() {
		arguments = append(arguments, e.propertiesType())
	}
	c.body("template <typename RangeT>\nclass "+c.name+" : public "+e.prefix+"bases::AdaptorOf<"+strings.Join(arguments, ", ")+">", func() {
		c.Line(c.name, "(RangeT values) : ", c.name, "::AdaptorOf(values, ::mlir::DictionaryAttr()) {}")
		e.writeAdaptorConstructors(c, "RangeT", c.name+"::AdaptorOf")
		if operands != "" {
			c.Line("using ", operands, "::", operandSpan, ";")
			return
		}
		e.writeOperandGetters(c, "static_cast<"+fields+" *>(this)->"+operandSpan+"(index, this->odsOperands.size())")
	})
}
