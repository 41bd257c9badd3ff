package op

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/lower/opplan"
)

// overloads are the three methods of one builder, up to its own parameters.
type overloads struct {
	build, create, createHere signature
}

func overloadsOf(op string) overloads {
	builder := param("::mlir::OpBuilder &", "odsBuilder")
	return overloads{
		static("void", "build", builder, param("::mlir::OperationState &", "odsState")),
		static(op, "create", builder, param("::mlir::Location", "odsLocation")),
		static(op, "create", param("::mlir::ImplicitLocOpBuilder &", "odsBuilder")),
	}
}

// writeCollectiveBuilder adds templates, which are compiled only in the few files that call them.
func (e *emitter) writeCollectiveBuilder(c *class, b *opplan.Builder, methods overloads) {
	args, params := "", slices.Clone(b.Params)
	for i, p := range params {
		if args += ", " + p.Name; p.Type == opplan.AttrListType {
			params[i].Type = e.prefix + "NamedAttrs"
		}
		if !p.Default.IsEmpty() {
			params[i].Default.Text = "OdsOp::odsDefinitions.noAttrs()"
		}
	}
	plan, prefix := e.planOf(b), "template <typename OdsOp = "+e.ClassName+"> static "
	if e.Splits(b) {
		prefix = "template <typename OdsOp = " + e.ClassName + `> [[deprecated("use the overload taking Properties and discardableAttributes instead")]] static `
	}
	write := func(s signature, body ...string) {
		s.prefix = prefix
		c.writeSignature(&s, params)
		c.Raw(body...)
	}
	write(methods.build, " { OdsOp::odsDefinitions.buildOp(", plan, ", odsBuilder, odsState", args, "); }\n")
	write(methods.create, " { return OdsOp(OdsOp::odsDefinitions.createOp(", plan, ", odsBuilder, odsLocation", args, ")); }\n")
	write(methods.createHere, " { return OdsOp(OdsOp::odsDefinitions.createOpHere(", plan, ", odsBuilder", args, ")); }\n")
}

func (e *emitter) writeBuilders(c *class) {
	methods := overloadsOf(e.ClassName)
	for _, b := range e.Builders {
		switch {
		case b.Kind == opplan.CustomBuilder:
			e.writeCustomBuilder(c, b, methods)
		case !b.IsCollective():
			c.defineOverload(methods.build, b.Params, func() { e.writeBuilderCall(c, b, "", "build(odsBuilder, odsState, ") })
			c.defineOverload(methods.create, b.Params, func() { e.writeBuilderCall(c, b, e.ClassName, "create(odsBuilder, odsLocation, ") })
			c.defineOverload(methods.createHere, b.Params, func() { e.writeBuilderCall(c, b, e.ClassName, "create(odsBuilder, ") })
		case !e.defining:
			e.writeCollectiveBuilder(c, b, methods)
		}
	}
}

// planOf gives a plan of shared/plan.h. A compiler reads a number faster than the names of its parts.
func (e *emitter) planOf(b *opplan.Builder) string {
	plan := int(b.Kind-opplan.SeparateBuilder) | int(b.Results)<<3
	if b.Results == opplan.InferredTypes && e.Hooks.CompletesFields {
		plan |= 64
	}
	if e.Splits(b) {
		plan |= 128
	}
	return "/*plan=*/" + itoa(plan)
}

// writeBuilderCall hands the parameters to the shared builder, with their plan.
func (e *emitter) writeBuilderCall(c *class, b *opplan.Builder, returnType, call string) {
	e.use("builder.h")
	params := null
	if len(b.Params) > 0 {
		params = "odsParams"
		c.Start("const void *odsParams[] = {&", b.Params[0].Name)
		for _, p := range b.Params[1:] {
			c.Raw(", &", p.Name)
		}
		c.Raw("};\n")
	}
	plan := e.planOf(b)
	if returnType == "" {
		c.Line(e.prefix, call, e.info, ", ", plan, ", ", params, ");")
	} else {
		c.Line("return ", returnType, "(", e.prefix, call, e.info, ", ", plan, ", ", params, "));")
	}
}

func (e *emitter) writeCustomBuilder(c *class, b *opplan.Builder, methods overloads) {
	if b.Deprecated != "" {
		c.header("[[deprecated(", cxx.QuoteEscaped(b.Deprecated), ")]]")
	}
	call := func(start string) {
		c.Start(start)
		for _, p := range b.Params {
			c.Raw(", static_cast<decltype(", p.Name, ") &&>(", p.Name, ")")
		}
		c.Raw(");\n")
	}
	// Inlining would compile the user's body three times.
	if !b.Body.IsEmpty() || !c.defining {
		c.keepOutOfLine()
		c.defineOverload(methods.build, b.Params, func() { c.Snippet(cxx.Code(b.Body.Expand("_builder", "odsBuilder", "_state", "odsState"))) })
	}
	c.keepOutOfLine()
	c.defineOverload(methods.create, b.Params, func() {
		e.use("builder.h")
		c.Line("::mlir::OperationState odsState(odsLocation, ", e.prefix, "nameOf(odsLocation, ", e.info, "));")
		call("build(odsBuilder, odsState")
		c.Line("return ", e.ClassName, "(", e.prefix, "createFrom(odsBuilder, odsState));")
	})
	c.defineOverload(methods.createHere, b.Params, func() { call("return create(odsBuilder, odsBuilder.getLoc()") })
}
