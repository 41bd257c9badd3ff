package op

import (
	"strings"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

// A customArgument is how one argument gets to a user's parse function and back.
type customArgument struct {
	before, expression, after string
}

// custom calls the user's parser. If found names a flag, the parser is optional,
// and the flag tells whether it found anything.
func (p *parserWriter) custom(el *opdef.Element, found string) {
	p.needsClass = true
	p.block("", func() {
		args, afters := []string{"parser"}, []string{}
		for i, arg := range el.Args {
			a := p.customArgument(arg, "odsArg"+itoa(i), false)
			p.w.Snippet(a.before)
			args = append(args, a.expression)
			if a.after != "" {
				afters = append(afters, a.after)
			}
		}
		call := "parse" + el.Text + "(" + strings.Join(args, ", ") + ")"
		keep := func() {
			for _, after := range afters {
				p.line(after)
			}
		}
		if found == "" {
			p.steps = append(p.steps, call)
			keep()
			return
		}
		p.line("auto odsResult = ", call, ";")
		p.checkOptionalResult(found)
		p.block("if ("+found+")", keep)
	})
}

func (p *parserWriter) customArgument(el *opdef.Element, local string, isRef bool) customArgument {
	switch el.Kind {
	case opdef.RefElement:
		a := p.customArgument(el.Args[0], local, true)
		a.after = ""
		return a
	case opdef.StringElement:
		return customArgument{expression: cxx.Code(el.Code.Expand("_builder", "parser.getBuilder()", "_ctxt", "parser.getContext()"))}
	case opdef.AttrDictElement:
		return customArgument{expression: "result.attributes"}
	case opdef.PropDictElement:
		return customArgument{expression: "result"}
	case opdef.TypeElement:
		return p.typeArgument(el.Args[0], local, isRef)
	default:
	}
	switch v, index := el.Var, itoa(p.Storage.Index(el.Var)); {
	case v.Kind == opdef.AttrVar && isRef:
		return customArgument{before: "auto " + local + " = " + p.parsedAttr(v, v.Attr.StorageType) + ";", expression: local}
	case v.Kind == opdef.AttrVar:
		return customArgument{v.Attr.StorageType + " " + local + ";", local, p.on("parser.h", "setAttr", index, local) + ";"}
	case v.Kind == opdef.PropertyVar:
		return customArgument{expression: p.property(v)}
	case v.Kind == opdef.OperandVar:
		return p.operandArgument(v, local, isRef)
	case v.Arity == ods.Variadic:
		return customArgument{expression: "odsIn." + v.Kind.String() + "s"}
	case v.Kind == opdef.RegionVar:
		return customArgument{expression: "*result.regions[" + index + "]"}
	default:
		return customArgument{expression: "result.successors[" + index + "]"}
	}
}

func (p *parserWriter) parsedAttr(v *opdef.Var, cppType string) string {
	return "::llvm::dyn_cast_or_null<" + cppType + ">(" + p.on("parser.h", "parsedAttr", itoa(p.Storage.Index(v))) + ")"
}

func (p *parserWriter) operandArgument(v *opdef.Var, local string, isRef bool) customArgument {
	slot := "odsIn.slots[" + itoa(p.Storage.Index(v)) + "]"
	a := customArgument{expression: local}
	if !isRef {
		a.before = p.on("parser.h", "begin", itoa(p.Storage.Index(v))) + "; "
	}
	switch v.Arity {
	case ods.Single:
		a.expression = p.prefix + "onlyOperand(" + slot + ")"
	case ods.Optional:
		a.before += "auto " + local + " = " + p.prefix + "firstOperand(" + slot + ");"
		a.after = "if (" + local + ") " + p.prefix + "addOperand(" + slot + ", *" + local + ");"
	case ods.Variadic:
		a.expression = slot + ".operands"
	case ods.VariadicOfVariadic:
		nested := p.nestedArgument(v, "Operands", p.prefix+"UnresolvedOperand", local, isRef)
		a.before, a.after = a.before+nested.before, nested.after
	}
	return a
}

func (p *parserWriter) typeArgument(el *opdef.Element, local string, isRef bool) customArgument {
	slot := "odsIn.slots[" + p.slot(el) + "]"
	switch el.Arity() {
	case ods.Single:
		return customArgument{expression: p.prefix + "onlyType(" + slot + ")"}
	case ods.Optional:
		return customArgument{
			"::mlir::Type " + local + " = " + p.prefix + "firstType(" + slot + ");", local,
			"if (" + local + ") " + p.prefix + "onlyType(" + slot + ") = " + local + ";",
		}
	case ods.VariadicOfVariadic:
		return p.nestedArgument(el.Var, "Types", "::mlir::Type", local, isRef)
	default:
		return customArgument{expression: slot + ".types"}
	}
}

func (p *parserWriter) nestedArgument(v *opdef.Var, part, element, local string, isRef bool) customArgument {
	slot, declaration := itoa(p.Storage.Index(v)), p.shared("format_nested.h", "Nested"+part)+" "+local
	if isRef {
		declaration += " = " + p.on("format_nested.h", "regroup<"+element+">", slot, "odsIn.slots["+slot+"]."+strings.ToLower(part))
	}
	return customArgument{declaration + ";", local, p.on("format_nested.h", "addNested", slot, local) + ";"}
}
