package tablegen

import (
	"strconv"
	"unsafe"

	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/tablegen/internal/slab"
	"github.com/rules-ods/rules_ods/tool/tablegen/syntax"
)

// heap allocates what an evaluation keeps.
type heap struct {
	bytes      slab.Slab[byte]
	strings    slab.Slab[String]
	pieces     slab.Slab[piece]
	values     slab.Slab[Value]
	lists      slab.Slab[List]
	bits       slab.Slab[Bits]
	dags       slab.Slab[Dag]
	dagArgs    slab.Slab[DagArg]
	variables  slab.Slab[variable]
	operations slab.Slab[operation]
	iterations slab.Slab[iteration]
	choices    slab.Slab[choice]
	selections slab.Slab[selection]
	bitsOfs    slab.Slab[bitOf]
	calls      slab.Slab[instance]
	records    slab.Slab[Record]
	drafts     slab.Slab[draft]
	templates  slab.Slab[template]
	params     slab.Slab[param]
	layouts    slab.Slab[layout]
	fields     slab.Slab[field]
	positions  slab.Slab[diag.Pos]
	checks     slab.Slab[check]
	expansions slab.Slab[expansion]
}

func (h *heap) meter(spend func(bytes int)) {
	for _, meter := range [...]*func(int){
		&h.bytes.Meter, &h.strings.Meter, &h.pieces.Meter, &h.values.Meter, &h.lists.Meter, &h.bits.Meter,
		&h.dags.Meter, &h.dagArgs.Meter, &h.variables.Meter, &h.operations.Meter, &h.iterations.Meter,
		&h.choices.Meter, &h.selections.Meter, &h.bitsOfs.Meter, &h.calls.Meter, &h.records.Meter,
		&h.drafts.Meter, &h.templates.Meter, &h.params.Meter, &h.layouts.Meter, &h.fields.Meter,
		&h.positions.Meter, &h.checks.Meter, &h.expansions.Meter,
	} {
		*meter = spend
	}
}

// grow returns s, or a copy of it, with room for n more elements.
func grow[T any](from *slab.Slab[T], s []T, n int) []T {
	if cap(s)-len(s) >= n {
		return s
	}
	return append(from.Make(len(s) + max(n, len(s)/2, 2))[:0], s...)
}

// freeze returns bytes that will not change again as a string.
func freeze(b []byte) string { return unsafe.String(unsafe.SliceData(b), len(b)) }

func (e *evaluator) newString(text string, pos diag.Pos) *String {
	s := e.strings.New()
	s.Text, s.pos = text, pos
	return s
}

// numberText returns prefix followed by n.
func (e *evaluator) numberText(prefix string, n int64) string {
	var buffer [32]byte
	return freeze(e.bytes.Clone(strconv.AppendInt(append(buffer[:0], prefix...), n, 10)))
}

// join concatenates values that are all strings, and remembers them for PosAt.
func (e *evaluator) join(parts []Value, isCode bool, pos diag.Pos) *String {
	size, longest := 0, parts[0].(*String)
	for _, part := range parts {
		s := part.(*String)
		size += len(s.Text)
		if len(s.Text) > len(longest.Text) {
			longest = s
		}
	}
	if size == len(longest.Text) {
		return e.withFormat(longest, isCode)
	}
	e.checkStringLength(size, pos)
	joined := e.strings.New()
	head := parts[0].(*String).Text
	text := e.bytes.Extend(unsafe.Slice(unsafe.StringData(head), len(head)), size-len(head))[:len(head)]
	link := &joined.pieces
	for i, part := range parts {
		if s := part.(*String); s.Text != "" {
			if i > 0 {
				text = append(text, s.Text...)
			}
			p := e.pieces.New()
			p.text, *link, link = s, p, &p.next
		}
	}
	joined.Text, joined.IsCode = freeze(text), isCode
	return joined
}

func (e *evaluator) withFormat(s *String, isCode bool) *String {
	if s.IsCode == isCode {
		return s
	}
	other := e.strings.New()
	*other = *s
	other.IsCode = isCode
	return other
}

func (e *evaluator) summarize(parts []Value, pos diag.Pos) summary {
	e.spendSteps(len(parts))
	var sum summary
	for _, part := range parts {
		sum = sum.with(part.summary())
	}
	return e.seal(sum, pos)
}

// symbolic returns the header of an expression that waits for something.
func symbolic(sum summary, typ *valueType) header {
	sum.needs |= needsAnything
	return header{sum, typ}
}

// newList keeps elems. The type is that of the list.
func (e *evaluator) newList(elems []Value, typ *valueType, pos diag.Pos) *List {
	l := e.lists.New()
	l.Elems, l.header = elems, header{e.summarize(elems, pos), typ}
	return l
}

// popList makes a list of the values gathered since mark.
func (e *evaluator) popList(mark int, typ *valueType, s site) *List {
	e.checkListLength(uint64(len(e.stack)-mark), s)
	elems := e.values.Clone(e.stack[mark:])
	e.stack = e.stack[:mark]
	return e.newList(elems, typ, s.pos)
}

func (e *evaluator) push(v Value) { e.stack = append(e.stack, v) }

// newBits makes a value of the given width, calling bit for each index in turn.
func (e *evaluator) newBits(width int, bit func(i int) Value) *Bits {
	elems := e.values.Make(width)
	for i := range elems {
		elems[i] = bit(i)
	}
	b := e.bits.New()
	b.Elems, b.header = elems, header{e.summarize(elems, 0), e.bitsOf(width)}
	return b
}

// newDag keeps args.
func (e *evaluator) newDag(op Value, name string, args []DagArg, pos diag.Pos) *Dag {
	e.spendSteps(len(args))
	sum := op.summary()
	for i := range args {
		sum = sum.with(args[i].Value.summary())
	}
	d := e.dags.New()
	*d = Dag{Op: op, Name: name, Args: args, Pos: pos, sum: e.seal(sum, pos)}
	return d
}

func (e *evaluator) newVariable(id syntax.Ident, typ *valueType) *variable {
	v := e.variables.New()
	v.header = symbolic(summary{needs: nameNeed(id.Name), size: 1}, typ)
	v.name, v.pos = id.Name, id.Pos
	return v
}

func nameNeed(name *syntax.Name) needs { return firstNameNeed << (uint32(name.ID) % nameNeedCount) }

// newAnonymousName takes the next number.
func (e *evaluator) newAnonymousName() *anonymousName {
	e.spendBytes(int(unsafe.Sizeof(anonymousName{})))
	return &anonymousName{symbolic(summary{needs: needsFinalPass, size: 1}, stringType), e.nextAnonymousNumber()}
}

func (e *evaluator) nextAnonymousNumber() int {
	e.symbols.anonymous = append(e.symbols.anonymous, nil)
	return len(e.symbols.anonymous) - 1
}

func (e *evaluator) anonymousText(number int) string {
	return e.numberText(anonymousPrefix, int64(number))
}
