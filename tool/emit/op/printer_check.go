package op

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/lower/opplan"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/format"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

// customFormCheck names the function that says whether an op keeps its custom form.
func (e *emitter) customFormCheck() string {
	if !e.ChecksBeforePrinting() {
		return null
	}
	p := &printerWriter{emitter: e, self: e.ClassName + "(odsOut.op)."}
	body := e.indented(func(w *cxx.Writer) {
		p.w = w
		var conditions []string
		for _, loss := range e.Losses {
			if condition := p.lossCondition(loss); !slices.Contains(conditions, condition) {
				conditions = append(conditions, condition)
				w.Line("if (", condition, ")")
				w.Line("  return false;")
			}
		}
		if e.Reading.IsChecked {
			p.checkReading()
		} else {
			w.Line("return true;")
		}
	})
	param := "[[maybe_unused]] " + e.shared("printer.h", "Printer &odsOut")
	if !p.needsClass {
		return e.function(opplan.InNamespace, "KeepsCustomForm", "bool", param, body)
	}
	// Its tables come after the class's helpers.
	name := e.ClassName + "::OdsScope::odsKeepsCustomForm"
	e.scoped.Line("static bool odsKeepsCustomForm(", param, ");")
	e.members.Line("bool ", name, "(", param, ") {\n  ", body, "\n}")
	return name
}

func (p *printerWriter) lossCondition(loss opplan.Loss) string {
	var parts []string
	for _, when := range loss.When {
		if when.IsPresent {
			parts = append(parts, "("+p.anyPresent(when.Of)+")")
		} else {
			parts = append(parts, "!("+p.anyPresent(when.Of)+")")
		}
	}
	return strings.Join(append(parts, p.lossTest(loss)), " && ")
}

func (p *printerWriter) lossTest(loss opplan.Loss) string {
	v := loss.Var
	anyRegion := func(test string) string {
		return p.on("losses.h", "anyRegion", itoa(v.Index), strconv.FormatBool(v.Arity == ods.Variadic), p.prefix+test)
	}
	switch loss.Kind {
	case opplan.IsPresent:
		if v.Kind == opdef.PropertyVar {
			p.needsClass = true
			return "!(" + p.self + "getProperties()." + v.Member() + " == Properties()." + v.Member() + ")"
		}
		return p.isPresent(v)
	case opplan.IsAbsent:
		return "!(" + p.hasText(v) + ")"
	case opplan.HasEmptyBlock:
		return anyRegion("isOneEmptyBlock")
	case opplan.HasNoBlock:
		return anyRegion("isEmpty")
	case opplan.HasSeveralTypes:
		return p.on("losses.h", "hasSeveralTypes")
	default:
		bothAreLists := v.Arity.IsVariadic() && loss.Source.Arity.IsVariadic()
		return p.on("losses.h", "differs", p.slotOf(v), p.slotOf(loss.Source), strconv.FormatBool(bothAreLists), strconv.FormatBool(loss.Kind == opplan.HasOtherType))
	}
}

// hasText gives the condition that a parser finds something of v, where v is printed.
func (p *printerWriter) hasText(v *opdef.Var) string {
	switch {
	case v.Kind == opdef.AttrVar && v.IsKeywordEnum():
		return p.on("format_enums.h", "enumAttr", itoa(p.Storage.Index(v))) + " != nullptr"
	case v.Kind == opdef.AttrVar:
		return p.on("printer.h", "attr", itoa(p.Storage.Index(v))) + " != nullptr"
	case v.Type != nil:
		return "!" + p.on("printer.h", "values", p.slotOf(v)) + ".empty()"
	}
	return p.isPresent(v)
}

// checkReading hands the grammar to the shared code, with what the printer does at each choice.
func (p *printerWriter) checkReading() {
	r := &p.Reading
	var taken []string
	for _, step := range r.Grammar {
		if step.Kind == format.ChoiceStep {
			taken = append(taken, p.isPrinted(step.Of.Element))
		}
	}
	if len(taken) == 0 {
		taken = []string{"false"}
	}
	hook := func(isNeeded bool, part, name string) string {
		if isNeeded {
			return p.shared(part, name)
		}
		return null
	}
	hooks := p.braces(hook(r.InspectsValues, "check_values.h", "inspect"), hook(r.HasStretch(), "check_stretch.h", "playStretch"), hook(r.FearsQuote, "check.h", "isQuoted"))
	p.w.Line("bool odsTaken[] = {", strings.Join(taken, onOwnLine), "};")
	p.w.Line("return ", p.on("check.h", "readsBack", p.grammar(), "odsTaken", hooks), ";")
}

// isPrinted gives the condition for an element that may have no text. Nil is the op's location.
func (p *printerWriter) isPrinted(el *opdef.Element) string {
	if el == nil {
		return "false"
	}
	switch el.Kind {
	case opdef.GroupElement:
		return p.groupCondition(el)
	case opdef.ClauseElement:
		return p.anyPresent(el)
	case opdef.AttrDictElement:
		return p.on("printer.h", "hasAttrDict", strconv.FormatBool(p.Format.HasPropDict))
	case opdef.PropDictElement:
		p.listElidedProperties()
		return p.on("printer.h", "hasPropDict", "odsElided")
	case opdef.TypeElement:
		return p.isPrinted(el.Args[0])
	default:
	}
	switch kind := el.VarKind(); {
	case el.Var != nil && kind == opdef.AttrVar:
		return p.hasText(el.Var)
	case el.Var != nil:
		return p.isPresent(el.Var)
	case kind == opdef.RegionVar || kind == opdef.SuccessorVar:
		return "odsOut.op->getNum" + cxxsrc.UpperCamel(kind.String()) + "s() > 0"
	}
	return "!" + p.on("printer.h", "values", p.slot(el)) + ".empty()"
}
