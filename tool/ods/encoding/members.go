package encoding

import (
	"cmp"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// A Reader reads some variables and makes a value of them.
type Reader struct {
	CppType string
	Vars    []Var
	// Build is the expression for the value. Unless it is just the one variable, it
	// may also give a failure.
	Build cxxsrc.Snippet
}

// A Var is a variable that is read in at most one of three ways.
type Var struct {
	CppType, Name string
	// Condition reads it, and says whether that worked.
	Condition cxxsrc.Snippet
	// Element reads each of its elements, after their count unless Count is the C++ for it.
	Element *Reader
	Count   string
	// Parts reads it member by member.
	Parts *Reader
}

// A Write is a statement, or the writing of a nested value.
type Write struct {
	Statement cxxsrc.Snippet
	// Nested is an expression for a value of CppType or, with IsList, for a range of
	// them. The Body calls each by the name of the value around it.
	Nested     cxxsrc.Snippet
	CppType    string
	IsList     bool
	OmitsCount bool
	Body       []Write
}

// maxMembers bounds an encoding with all that is nested in it, which may double at
// each level.
const maxMembers = 100_000

// A member is a checked argument of a "members" dag, or the element of an Array.
type member struct {
	rec  *tablegen.Record
	name string
	// members are a composite's, and element is an Array's.
	members []member
	element *member
}

type lowering struct {
	*ods.Model
	value string
	// open are the composites around the member at hand, and count is the number of
	// members in the encoding so far.
	open  []*tablegen.Record
	count int
}

func (l *lowering) encoding(rec *tablegen.Record, code int) Encoding {
	l.count = 0
	whole := member{rec: rec, members: l.members(rec)}
	if l.count > maxMembers {
		l.Report.Errorf(rec.Pos(), "'%s' has more than the limit of %d members, nested ones included", rec.Name(), maxMembers)
	}
	if codeOf(rec, "postProcess") != "" {
		l.Report.Warningf(rec.FieldPos("postProcess"), "postProcess has no effect; do the work in cBuilder")
	}
	return Encoding{
		Name:      rec.Name(),
		Code:      code,
		Predicate: l.expand(rec, "printerPredicate", "$_val", l.value),
		Reader:    l.reader(rec, whole.members),
		Writes:    l.writes(whole.members),
		pos:       rec.Pos(),
	}
}

func (l *lowering) members(rec *tablegen.Record) []member {
	dag, ok := rec.Value("members").(*tablegen.Dag)
	if !ok || l.count > maxMembers {
		return nil
	}
	if slices.Contains(l.open, rec) {
		l.Report.Errorf(rec.Pos(), "%s contains itself", ods.Describe(rec))
		return nil
	}
	l.open = append(l.open, rec)
	defer func() { l.open = l.open[:len(l.open)-1] }()
	var members []member
	names := l.NewScope("member")
	for _, arg := range dag.Args {
		def, _ := arg.Value.(*tablegen.Record)
		pos := ods.FirstPos(arg.Pos, rec.Pos())
		switch {
		case def == nil || !def.IsA("Bytecode") && !def.IsA("Array"):
			l.Report.Errorf(pos, "a member must be a Bytecode or an Array, not '%s'", arg.Value)
		case arg.Name == "":
			l.Report.Errorf(pos, "this member needs a name, as in 'VarInt:$size'")
		default:
			l.checkName(arg.Name, ods.FirstPos(arg.NamePos, pos), names)
			members = append(members, l.member(def, arg.Name))
		}
	}
	return members
}

func (l *lowering) checkName(name string, pos diag.Pos, names *ods.Scope) {
	l.CheckIdentifier(name, "a member", pos)
	names.Declare(name, pos)
	if name == "reader" || name == "context" && len(l.open) == 1 {
		l.Report.Errorf(pos, "a member cannot be named '%s', as the parameter of the function that reads it is", name)
	}
}

func (l *lowering) member(rec *tablegen.Record, name string) member {
	l.count++
	m := member{rec: rec, name: name}
	if element, ok := rec.Value("elemT").(*tablegen.Record); ok {
		inner := l.member(element, l.value)
		m.element = &inner
	} else if handleKind(rec) == "" {
		m.members = l.members(rec)
	}
	return m
}

// handleKind is "Attribute" or "Type" for what is written as a reference to one.
func handleKind(rec *tablegen.Record) string {
	switch {
	case rec.IsA("AttributeKind"):
		return "Attribute"
	case rec.IsA("TypeKind"):
		return "Type"
	}
	return ""
}

func (l *lowering) cppType(rec *tablegen.Record) string {
	if element, ok := rec.Value("elemT").(*tablegen.Record); ok {
		return "::llvm::SmallVector<" + l.cppType(element) + ">"
	}
	cppType := codeOf(rec, "cType")
	if cppType == "" && rec.Anonymous() {
		l.Report.Errorf(rec.Pos(), "%s needs a cType, such as WithType gives", ods.Describe(rec))
		return ""
	}
	return cmp.Or(cppType, rec.Name())
}

// reader makes the value of rec from members.
func (l *lowering) reader(rec *tablegen.Record, members []member) *Reader {
	r := &Reader{CppType: l.cppType(rec)}
	var arguments []string
	for _, m := range members {
		r.Vars = append(r.Vars, l.variable(m))
		if !strings.HasPrefix(m.name, "_") {
			arguments = append(arguments, m.name)
		}
	}
	bindings := []string{"$_args", strings.Join(arguments, ", "), "$_resultType", r.CppType}
	if len(arguments) == 0 {
		bindings = append([]string{", $_args", "", ",$_args", ""}, bindings...)
	}
	if r.Build = l.expand(rec, "cBuilder", bindings...); r.Build.IsEmpty() {
		if len(arguments) != 1 {
			l.Report.Errorf(rec.Pos(), "%s needs a cBuilder that makes it from its members", ods.Describe(rec))
			return r
		}
		r.Build = cxxsrc.Plain(arguments[0])
	}
	return r
}

func (l *lowering) variable(m member) Var {
	v := Var{CppType: l.cppType(m.rec), Name: m.name, Count: codeOf(m.rec, "knownSizeRef")}
	switch element := m.element; {
	case element == nil || codeOf(m.rec, "cParser") != "":
		v.Condition = l.expand(m.rec, "cParser", "$_reader", "reader", "$_resultType", v.CppType, "$_var", m.name)
		if v.Condition.IsEmpty() && len(m.members) > 0 {
			v.Parts = l.reader(m.rec, m.members)
		}
	case handleKind(element.rec) != "":
		v.Condition = cxxsrc.Plain("::llvm::succeeded(reader.read" + handleKind(element.rec) + "s(" + m.name + "))")
	case len(element.members) > 0:
		v.Element = l.reader(element.rec, element.members)
	case codeOf(element.rec, "cParser") == "":
		l.Report.Errorf(element.rec.Pos(), "%s needs a cParser or members, to be the element of an Array", ods.Describe(element.rec))
	default:
		v.Element = l.reader(element.rec, []member{{rec: element.rec, name: "temp"}})
	}
	return v
}

func (l *lowering) writes(members []member) []Write {
	var writes []Write
	for _, m := range members {
		getter := l.getter(m).Or(cxxsrc.Plain(l.value + ".get" + cxxsrc.UpperCamel(m.name) + "()"))
		switch element := m.element; {
		case element == nil && len(m.members) > 0 && codeOf(m.rec, "cParser") == "":
			writes = append(writes, Write{Nested: getter, CppType: l.cppType(m.rec), Body: l.writeValue(m, cxxsrc.Plain(l.value))})
		case element == nil:
			writes = append(writes, l.writeValue(m, getter)...)
		case handleKind(element.rec) != "":
			writes = append(writes, Write{Statement: cxxsrc.Join("writer.write"+handleKind(element.rec)+"s(", "", ")", getter)})
		default:
			body := l.writeValue(*element, l.getter(*element).Or(cxxsrc.Plain(l.value)))
			writes = append(writes, Write{Nested: getter, CppType: l.cppType(element.rec), IsList: true, OmitsCount: ods.Has(m.rec, "knownSizeRef"), Body: body})
		}
	}
	return writes
}

// writeValue writes the members of m, taken from the value at hand, and then runs
// its own printer.
func (l *lowering) writeValue(m member, getter cxxsrc.Snippet) []Write {
	writes := l.writes(m.members)
	if statement := l.expand(m.rec, "cPrinter", "$_getter", getter.Text, "$_name", l.value, "$_writer", "writer"); !statement.IsEmpty() {
		writes = append(writes, Write{Statement: statement.At(getter).At(statement)})
	}
	return writes
}

func (l *lowering) getter(m member) cxxsrc.Snippet {
	return l.expand(m.rec, "cGetter", "$_attrType", l.value, "$_name", l.value, "$_writer", "writer",
		"$_getMember", "get"+cxxsrc.UpperCamel(m.name), "$_member", m.name)
}

// expand replaces the placeholders of a field. Unlike those of ops, these may be
// the start of a longer name, as in "$_var_size".
func (l *lowering) expand(rec *tablegen.Record, field string, bindings ...string) (snippet cxxsrc.Snippet) {
	if ods.Has(rec, field) {
		snippet = l.Snippet(rec, field)
	}
	code := snippet.Text
	var known []string
	for binding := range slices.Chunk(bindings, 2) {
		code = strings.ReplaceAll(code, binding[0], binding[1])
		if strings.HasPrefix(binding[0], "$") {
			known = append(known, binding[0])
		}
	}
	for _, name := range cxxsrc.LivePlaceholders(code) {
		if offset := strings.Index(ods.String(rec, field), "$"+name); offset >= 0 {
			l.Report.Errorf(ods.TextPos(rec, field, offset), "'$%s' has no meaning in %s, which has %s", name, field, strings.Join(known, ", "))
		}
	}
	return cxxsrc.Plain(code).At(snippet)
}

// codeOf reads a field that only some members have: an Array is not of class Bytecode.
func codeOf(rec *tablegen.Record, field string) string {
	if !ods.Has(rec, field) {
		return ""
	}
	return ods.Code(rec, field)
}
