package op

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/snippet"
)

func (e *emitter) writeBuilders(c *class) {
	builder := param("::mlir::OpBuilder &", "odsBuilder")
	for _, b := range e.Builders {
		params := b.Params
		if b.Kind != ods.CustomBuilder {
			params = withUsableNames(params)
		}
		overload := func(returnType, name string, first ...ods.Param) signature {
			return static(returnType, name, append(first, params...)...)
		}
		build := overload("void", "build", builder, param("::mlir::OperationState &", "odsState"))
		create := overload(e.ClassName, "create", builder, param("::mlir::Location", "odsLocation"))
		createHere := overload(e.ClassName, "create", param("::mlir::ImplicitLocOpBuilder &", "odsBuilder"))
		if b.Kind == ods.CustomBuilder {
			e.writeCustomBuilder(c, b, build, create, createHere)
			continue
		}
		var addresses, rest string
		if e.defining {
			addresses, rest = e.planOf(b, params)
		}
		wrapper := func(s signature, call ...string) {
			c.define(s, func() {
				c.Snippet(addresses)
				c.Line(call...)
			})
		}
		wrapper(build, e.prefix, "build(odsBuilder, odsState, ", rest, ");")
		wrapper(create, "return ", e.ClassName, "(", e.prefix, "create(odsBuilder, odsLocation, ", rest, "));")
		wrapper(createHere, "return ", e.ClassName, "(", e.prefix, "create(odsBuilder, ", rest, "));")
	}
}

// withUsableNames renames parameters that C++ would refuse.
func withUsableNames(params []ods.Param) []ods.Param {
	params = slices.Clone(params)
	for i := range params {
		name := params[i].Name
		if name == "" || snippet.IsKeyword(name) || strings.HasPrefix(name, "ods") ||
			slices.ContainsFunc(params[:i], func(p ods.Param) bool { return p.Name == name }) {
			params[i].Name = "odsArg" + itoa(i)
		}
	}
	return params
}

// planOf gives the statement that lists the parameters for the shared builder,
// and the last arguments of the call to it.
func (e *emitter) planOf(b *ods.Builder, params []ods.Param) (addresses, args string) {
	kind := [...]string{"", "Separate", "Unwrapped", "AttrList", "WithProperties"}[b.Kind]
	types := [...]string{"SeparateTypes", "CollectiveTypes", "InferredTypes", "FirstOperandType", "FirstAttrType"}[b.Results]
	args = e.info + ", " + e.shared("builder.h", kind) + " | " + e.prefix + types
	if b.Results == ods.InferredTypes {
		e.hooks.infers = true
	}
	if len(params) == 0 {
		return "", args + ", nullptr"
	}
	names := make([]string, len(params))
	for i, p := range params {
		names[i] = p.Name
	}
	return "const void *odsParams[] = {&" + strings.Join(names, ", &") + "};", args + ", odsParams"
}

func (e *emitter) writeCustomBuilder(c *class, b *ods.Builder, build, create, createHere signature) {
	if b.Deprecated != "" {
		build.prefix = "[[deprecated(" + cxx.QuoteEscaped(b.Deprecated) + ")]] static "
	}
	var args string
	for _, p := range b.Params {
		args += ", static_cast<decltype(" + p.Name + ") &&>(" + p.Name + ")"
	}
	// Inlining would compile the user's body three times.
	keepOutOfLine := func() {
		if c.defining {
			c.Line("LLVM_ATTRIBUTE_NOINLINE")
		}
	}
	if b.Body == "" {
		c.declare(build)
	} else {
		keepOutOfLine()
		c.define(build, func() { c.Snippet(snippet.Expand(b.Body, "_builder", "odsBuilder", "_state", "odsState")) })
	}
	keepOutOfLine()
	c.define(create, func() {
		c.Line("::mlir::OperationState odsState(odsLocation, ", e.call("builder.h", "nameOf", "odsLocation", e.info), ");")
		c.Line("build(odsBuilder, odsState", args, ");")
		c.Line("return ", e.ClassName, "(odsBuilder.create(odsState));")
	})
	c.forward(createHere, func() string { return "create(odsBuilder, odsBuilder.getLoc()" + args + ")" })
}
