package tablegen

import (
	"regexp"
	regexpsyntax "regexp/syntax"
	"strings"

	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/tablegen/syntax"
)

func (e *evaluator) foldString(s site, a *String, b, c Value) Value {
	other, otherKnown := b.(*String)
	switch s.op {
	case syntax.OpStrConcat:
		if otherKnown {
			return e.join([]Value{a, other}, a.IsCode || other.IsCode, s.pos)
		}
	case syntax.OpMatch:
		if otherKnown {
			return Bit(e.matches(e.regexp(other, s), a.Text))
		}
	case syntax.OpFind:
		if start, known := c.(Int); known && otherKnown {
			e.checkStart(s, a, start)
			e.spendSteps(len(a.Text) / 64)
			if i := strings.Index(a.Text[start:], other.Text); i >= 0 {
				return start + Int(i)
			}
			return Int(-1)
		}
	case syntax.OpSubstr:
		start, startKnown := b.(Int)
		if length, known := c.(Int); known && startKnown {
			return e.substring(s, a, start, length)
		}
	case syntax.OpToLower:
		return e.changeCase(a, 'A')
	case syntax.OpToUpper:
		return e.changeCase(a, 'a')
	}
	return nil
}

func (e *evaluator) checkStart(s site, a *String, start Int) {
	if start < 0 || start > Int(len(a.Text)) {
		e.failf(s.pos, "%s cannot start at %d in a string of length %d", s.op, start, len(a.Text))
	}
}

func (e *evaluator) substring(s site, a *String, start, length Int) Value {
	e.checkStart(s, a, start)
	if length < 0 {
		e.failf(s.pos, "!substr needs a length that is not negative, found %d", length)
	}
	text := a.Text[start:]
	part := e.newString(text[:min(length, Int(len(text)))], 0)
	if part.IsCode = a.IsCode; a.pos != 0 {
		part.pos = a.pos + diag.Pos(start)
	}
	return part
}

// changeCase flips the case of the 26 ASCII letters from first on.
func (e *evaluator) changeCase(a *String, first byte) Value {
	text := e.bytes.Make(len(a.Text))
	for i := range text {
		if text[i] = a.Text[i]; text[i]-first < 26 {
			text[i] ^= 'a' ^ 'A'
		}
	}
	changed := e.newString(freeze(text), a.pos)
	changed.pieces = a.pieces
	return changed
}

func (e *evaluator) interleave(s site, list *List, separator *String) Value {
	if len(list.Elems) == 0 {
		return e.newString("", 0)
	}
	mark, isCode := len(e.stack), false
	e.spendSteps(len(list.Elems))
	for i, elem := range list.Elems {
		text, known := elem.(*String)
		if !known {
			n, known := AsInt(elem)
			if !known {
				e.stack = e.stack[:mark]
				return nil
			}
			text = e.newString(e.numberText("", n), 0)
		}
		if i > 0 {
			e.push(separator)
			isCode = isCode || text.IsCode // as in LLVM, the first element has no say
		}
		e.push(text)
	}
	parts := e.stack[mark:]
	e.stack = e.stack[:mark]
	return e.join(parts, isCode, s.pos)
}

func (e *evaluator) foldSubst(s site, target, replacement, in Value) Value {
	switch target := target.(type) {
	case *String:
		with, withKnown := replacement.(*String)
		if text, known := in.(*String); known && withKnown {
			return e.replace(s, text, target.Text, with.Text)
		}
	case *Record:
		return substWhole(e, target, replacement, in)
	case *variable:
		// LLVM compares three variables by name, before their values are known.
		return substWhole(e, target, replacement, in)
	}
	return nil
}

// substWhole is !subst on three values of kind T.
func substWhole[T Value](e *evaluator, target T, replacement, in Value) Value {
	_, replacementFits := replacement.(T)
	if _, fits := in.(T); !fits || !replacementFits {
		return nil
	}
	if e.equal(target, in) {
		return replacement
	}
	return in
}

func (e *evaluator) replace(s site, in *String, target, with string) Value {
	e.spendSteps(len(in.Text) / 64)
	count := strings.Count(in.Text, target)
	if count == 0 || target == "" {
		return e.withFormat(in, false)
	}
	e.spendSteps(count)
	size := len(in.Text) + count*(len(with)-len(target))
	e.checkStringLength(size, s.pos)
	text, rest := e.bytes.Make(size)[:0], in.Text
	for range count {
		var before string
		before, rest, _ = strings.Cut(rest, target)
		text = append(append(text, before...), with...)
	}
	return e.newString(freeze(append(text, rest...)), 0)
}

func (e *evaluator) foldRepr(s site, a Value) Value {
	if !isConcrete(a) {
		return nil
	}
	var text []byte
	if def, ok := a.(*Record); ok {
		size := summary{}
		for _, v := range def.values {
			size = size.with(v.summary())
		}
		e.seal(size, s.pos)
		text = appendRecord(nil, def)
	} else {
		text = appendValue(nil, a)
	}
	e.checkStringLength(len(text), s.pos)
	e.spendBytes(cap(text))
	return e.newString(freeze(text), 0)
}

// regexp compiles a POSIX extended regular expression, in which a line break is not special.
func (e *evaluator) regexp(pattern *String, s site) *regexp.Regexp {
	if re := e.regexps[pattern.Text]; re != nil {
		return re
	}
	var re *regexp.Regexp
	tree, err := regexpsyntax.Parse(pattern.Text, regexpsyntax.OneLine|regexpsyntax.MatchNL)
	if err == nil {
		re, err = regexp.Compile(tree.String())
	}
	if err != nil {
		e.failf(s.pos, "%s: %v", s.op, err)
	}
	e.spendBytes(4096 + 256*len(pattern.Text))
	e.regexps[pattern.Text] = re
	return re
}

func (e *evaluator) matches(re *regexp.Regexp, text string) bool {
	e.spendSteps(10 + len(text)*(1+len(re.String())/16))
	return re.MatchString(text)
}
