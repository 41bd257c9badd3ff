package op

import (
	"strings"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/lower/opplan"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

// shapeTable defines the tables that describe the op's parts, or finds those of
// an earlier op with the same parts.
func (e *emitter) shapeTable() string {
	var arguments []string
	for _, v := range e.Arguments {
		if v.Kind == opdef.OperandVar {
			arguments = append(arguments, itoa(e.Storage.Index(v)))
		} else {
			arguments = append(arguments, "~"+itoa(e.Storage.Index(v)))
		}
	}
	fields, layout := e.fieldTable()
	return e.table("Shape", e.shared("tables.h", "Shape"), labelled(shapeMembers,
		e.groupList(e.Operands, e.Storage.OperandSizes, "operand_segment_sizes"),
		e.groupList(e.Results, e.Storage.ResultSizes, "result_segment_sizes"),
		e.groupList(e.Regions, nil, ""),
		e.groupList(e.Successors, nil, ""),
		fields,
		e.array("Arguments", "int16_t", arguments),
		e.array("Names", "::llvm::StringRef", e.attrNames()),
		layout))
}

var shapeMembers = strings.Fields("operands results regions successors fields arguments attrNames layout")

func (e *emitter) groupList(vars opdef.Vars, sizes *opdef.Var, legacyName string) string {
	if len(vars) == 0 {
		return "{}"
	}
	groups := make([]string, len(vars))
	for i, v := range vars {
		arity := [...]string{"Single", "Optional", "Variadic", "Nested"}[v.Arity]
		row := []string{cxx.Quote(v.Name), e.prefix + "Arity::" + arity, e.constraint(v)}
		if v.Sizes != nil {
			row = append(row, itoa(e.Storage.Index(v.Sizes)))
		}
		groups[i] = e.braces(row...)
	}
	list := []string{e.rows("Groups", e.prefix+"Group", "name, arity, constraint, field of sizes", groups), itoa(len(vars)), itoa(vars.VariableLength())}
	if sizes != nil {
		list = append(list, itoa(e.Storage.Index(sizes)))
		if sizes.Kind == opdef.SegmentsVar {
			list = append(list, itoa(e.Storage.LegacySizesIndex(legacyName)))
		}
	}
	return e.braces(list...)
}

func (e *emitter) fieldTable() (fields, layout string) {
	var properties string
	layout = "{}"
	if e.Storage.HasStruct() {
		properties = e.layoutModel()
		lifetime := null
		if len(e.Properties) > 0 {
			lifetime = "&" + e.shared("lifetime.h", "LifetimeOf<"+properties+">::table")
		}
		attach := null
		if e.isLocal {
			attach = e.prefix + "attach<" + properties + ">"
		}
		layout = e.braces(e.prefix+"sizeOf<"+properties+">()", lifetime, attach)
	}
	rows := make([]string, len(e.Storage.Fields))
	for i, v := range e.Storage.Fields {
		offset := "0"
		if properties != "" {
			offset = "offsetof(" + properties + ", " + v.Member() + ")"
		}
		row := []string{stringRef(v.Name), offset, itoa(e.nameIndex(v)), itoa(e.segmentCount(v)), e.fieldFlags(v)}
		switch v.Kind {
		case opdef.AttrVar:
			row = append(row, "&"+e.prefix+"attrClass<"+v.Attr.StorageType+">", null, e.constraint(v), e.makeDefault(v.Attr))
			if wrap := e.builderWrap(v); wrap != null && opplan.WrapsNumber(v.Attr) {
				row = append(row, wrap, "sizeof("+v.Attr.ReturnType+")")
			} else {
				row = append(row, wrap)
			}
		case opdef.PropertyVar:
			row = append(row, null, e.propertyClass(v.Property), e.constraint(v))
		default:
		}
		rows[i] = e.braces(row...)
	}
	return e.rows("Fields", e.prefix+"Field", "name, offset, registered name, segments, flags, attribute, property, constraint, default, wrapper, size of its number", rows), layout
}

// layoutModel names a Properties struct with the members of this op's: that of
// the first such op, so that their tables have the same text.
func (e *emitter) layoutModel() string {
	own := e.ClassName + "::Properties"
	if len(e.Properties) > 0 || e.isLocal {
		return own
	}
	var members strings.Builder
	members.WriteString(e.Namespace + " Properties ")
	for _, v := range e.Storage.Fields {
		if members.WriteString(v.Name + " " + itoa(e.segmentCount(v))); v.Attr != nil {
			members.WriteString(v.Attr.StorageType)
		}
		members.WriteByte(';')
	}
	key := members.String()
	if e.helpers[key] == "" {
		e.helpers[key] = own
	}
	return e.helpers[key]
}

// builderWrap names the helper with which a builder wraps a value, if one does.
func (e *emitter) builderWrap(v *opdef.Var) string {
	for _, b := range e.Builders {
		if b.Kind == opplan.UnwrappedBuilder && !v.IsSizes {
			return e.wrap(v.Attr)
		}
	}
	return null
}

func (e *emitter) fieldFlags(v *opdef.Var) string {
	var flags []string
	flag := func(set bool, name string) {
		if set {
			flags = append(flags, e.prefix+name)
		}
	}
	flag(v.Kind != opdef.SegmentsVar && !v.CanBeAbsent(), "Required")
	flag(opplan.IsDefaulted(v) && hasDefaultAttr(v.Attr), "Defaulted")
	flag(v.Kind == opdef.AttrVar && hasDefaultAttr(v.Attr) && opplan.HasConstantDefault(v.Attr), "ConstantDefault")
	flag(v.IsSizes, "Computed")
	if f := e.Format; f != nil {
		inFormat := f.Binds(v) || v == e.Storage.OperandSizes && !f.AllOperands || v == e.Storage.ResultSizes && !f.AllResultTypes
		flag(inFormat, "InFormat")
		flag(!inFormat && f.HasPropDict && e.segmentCount(v) > 0, "InPropDict")
	}
	if len(flags) == 0 {
		return "0"
	}
	return strings.Join(flags, " | ")
}
