package op

import (
	"strings"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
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
	names := make([]string, len(e.Storage.AttrNames))
	for i, v := range e.Storage.AttrNames {
		names[i] = v.Name
	}
	fields, layout := e.fieldTable()
	return e.table("Shape", e.shared("tables.h", "Shape"), labelled(shapeMembers,
		e.groupList(e.Operands, e.Storage.OperandSizes, "operand_segment_sizes"),
		e.groupList(e.Results, e.Storage.ResultSizes, "result_segment_sizes"),
		e.groupList(e.Regions, nil, ""),
		e.groupList(e.Successors, nil, ""),
		fields,
		e.array("Arguments", "int16_t", arguments),
		e.words("Names", names),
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
		properties = e.layouts.Of(e.Op)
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
	for i, field := range e.Fields() {
		v, offset := field.Var, "0"
		if properties != "" {
			offset = "offsetof(" + properties + ", " + v.Member() + ")"
		}
		row := append(make([]string, 0, 11), stringRef(v.Name), offset, itoa(e.NameIndex(v)), itoa(e.SegmentCount(v)), e.flags(field.Flags))
		switch v.Kind {
		case opdef.AttrVar:
			row = append(row, "&"+e.prefix+"attrClass<"+v.Attr.StorageType+">", null, e.constraint(v), e.makeDefault(v.Attr))
			if field.IsWrapped {
				row = append(row, e.wrap(v.Attr))
			}
		case opdef.PropertyVar:
			row = append(row, null, e.propertyClass(field), e.constraint(v))
		default:
		}
		rows[i] = e.braces(row...)
	}
	return e.rows("Fields", e.prefix+"Field", "name, offset, registered name, segments, flags, attribute, property, constraint, default, wrapper", rows), layout
}
