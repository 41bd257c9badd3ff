package formatplan

// This file plans the arguments of a custom directive. Each has the type that it has with
// mlir-tblgen, since the user's functions are written for those.

import (
	"strconv"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

// An Argument is one of a custom directive's.
type Argument struct {
	// The user's parser gets what Fetch gives, or else Parsed. Keep, if there is one, then takes it as its last argument.
	Fetch, Keep Call
	Parsed      cxxsrc.Snippet
	// Printed is what the user's printer gets, in a method of the op.
	Printed cxxsrc.Snippet
}

const context = "getOperation()->getContext()"

func (p *planner) custom(s *Step, e *opdef.Element) {
	s.Kind, p.ParserNeedsClass, p.PrinterNeedsClass = Custom, true, true
	for _, arg := range e.Args {
		if arg.Kind != opdef.RefElement {
			s.Arguments = append(s.Arguments, p.argument(arg, false))
			continue
		}
		a := p.argument(arg.Args[0], true)
		a.Keep = Call{}
		s.Arguments = append(s.Arguments, a)
	}
}

func (p *planner) argument(e *opdef.Element, isRef bool) (a Argument) {
	plain := func(parsed, printed string) Argument {
		return Argument{Parsed: cxxsrc.Plain(parsed), Printed: cxxsrc.Plain(printed)}
	}
	switch e.Kind {
	case opdef.StringElement:
		a.Parsed = e.Code.Expand("_builder", "parser.getBuilder()", "_ctxt", "parser.getContext()")
		a.Printed = e.Code.Expand("_builder", "::mlir::Builder("+context+")", "_ctxt", context)
		return a
	case opdef.AttrDictElement:
		return plain("result.attributes", "getOperation()->getAttrDictionary()")
	case opdef.PropDictElement:
		return plain("result", "getProperties()")
	case opdef.TypeElement:
		return p.valuesArgument(e.Args[0], "Type", isRef)
	default:
	}
	v, index := e.Var, p.index(e.Var)
	switch getter := v.Getter() + "()"; {
	case v.Kind == opdef.OperandVar:
		return p.valuesArgument(e, "Operand", isRef)
	case v.Kind == opdef.AttrVar:
		a = plain("", v.Getter()+"Attr()")
		a.Fetch, a.Keep = parser.call("parsedAs<"+v.Attr.StorageType+">", index, isRef), parser.call("setAttr", index)
		return a
	case v.Kind == opdef.PropertyVar:
		return Argument{Fetch: p.storage(v), Printed: cxxsrc.Plain("getProperties()." + v.Member())}
	case v.Arity == ods.Variadic:
		return plain("odsIn."+v.Kind.String()+"s", getter)
	case v.Kind == opdef.RegionVar:
		return plain("*result.regions["+strconv.Itoa(index)+"]", getter)
	default:
		return plain("result.successors["+strconv.Itoa(index)+"]", getter)
	}
}

// valuesArgument is for the operands of e, or its types: `part` is Operand or Type.
func (p *planner) valuesArgument(e *opdef.Element, part string, isRef bool) (a Argument) {
	slot, values := p.indexOf(e), "getOperation()->get"+cxxsrc.UpperCamel(e.All.String())+"s()"
	if e.Var != nil {
		values = e.Var.Getter() + "()"
	}
	types := values + ".getTypes()"
	switch e.Arity() {
	case ods.Single:
		a.Fetch, types = parser.call("only"+part, slot), values+".getType()"
	case ods.Optional:
		a.Fetch, a.Keep = parser.call("first"+part, slot), parser.call("keep"+part, slot)
		types = "(" + values + " ? " + values + ".getType() : ::mlir::Type())"
	case ods.Variadic:
		a.Fetch = parser.call("all"+part+"s", slot)
	case ods.VariadicOfVariadic:
		a.Fetch, a.Keep = nested.call("nested"+part+"s", slot), nested.call("addNested", slot)
	}
	if part == "Operand" || e.Arity() == ods.VariadicOfVariadic {
		a.Fetch.Args = append(a.Fetch.Args, isRef)
	}
	if a.Printed = cxxsrc.Plain(types); part == "Operand" {
		a.Printed = cxxsrc.Plain(values)
	}
	return a
}
