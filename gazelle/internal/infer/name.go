package infer

import (
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/rules-ods/rules_ods/gazelle/internal/cxx"
	"github.com/rules-ods/rules_ods/gazelle/internal/upstream"
)

// needMacro are the kinds whose outputs are empty unless a macro selects a section.
const needMacro = upstream.Op | upstream.Type | upstream.Attr | upstream.Pass

// unpaired are the kinds that have one output, not declarations and definitions.
const unpaired = upstream.Pattern | upstream.Bytecode | upstream.DialectInterface

type keyword struct {
	text  string
	kinds upstream.Kind
}

// endings count only at the end of a name: they are also parts of other words.
var endings = []keyword{
	{"ops", upstream.Op}, {"op", upstream.Op}, {"operations", upstream.Op},
	{"types", upstream.Type}, {"type", upstream.Type},
	{"attributes", upstream.Attr}, {"attribute", upstream.Attr}, {"attrs", upstream.Attr}, {"attr", upstream.Attr},
	{"passes", upstream.Pass}, {"pass", upstream.Pass},
}

// keywords count anywhere in a name. Longer spellings come first.
var keywords = []keyword{
	{"dialect", upstream.Dialect},
	{"enums", upstream.Enum}, {"enum", upstream.Enum},
	{"interfaces", upstream.Interfaces}, {"interface", upstream.Interfaces},
	{"constraints", upstream.Constraints}, {"constraint", upstream.Constraints},
	{"bytecode", upstream.Bytecode},
	{"patterns", upstream.Pattern}, {"pattern", upstream.Pattern},
	{"rewriters", upstream.Pattern}, {"rewrites", upstream.Pattern},
	{"canonicalization", upstream.Pattern}, {"canonicalize", upstream.Pattern},
}

// fillers end a name and say nothing of its subject or kind.
var fillers = []keyword{{text: "decls"}, {text: "defs"}, {text: "def"}, {text: "gen"}, {text: "base"}, {text: "capi"}, {text: "pdll"}}

// qualifiers are the kinds of interface and constraint that a preceding word selects.
var qualifiers = map[upstream.Kind]upstream.Kind{
	upstream.Op:      upstream.OpInterface,
	upstream.Type:    upstream.TypeInterface | upstream.TypeConstraint,
	upstream.Attr:    upstream.AttrInterface | upstream.AttrConstraint,
	upstream.Dialect: upstream.DialectInterface,
}

// name is what a file's name says of its contents.
type name struct {
	// stem has no extensions or punctuation, and is in lower case.
	stem string
	// subject is the stem without the words that end it and name kinds: "toy" for ToyOpsTypes.
	subject string
	words   []string
	// kinds are those of the last word that names any, and final says that it ends the name.
	kinds upstream.Kind
	final bool
	// hint narrows kinds: the "Type" in TypeInterfaces.
	hint upstream.Kind
}

func parseName(stem string) name {
	n := name{words: Words(stem)}
	n.stem = strings.Join(n.words, "")
	var trailing []upstream.Kind
	for n.subject = n.stem; ; {
		word, found := lastWord(n.subject)
		if !found {
			break
		}
		n.subject = strings.TrimSuffix(n.subject, word.text)
		if word.kinds != 0 {
			trailing = append(trailing, word.kinds)
		}
	}
	if n.final = len(trailing) > 0; n.final {
		n.kinds = trailing[0]
		if len(trailing) > 1 {
			n.hint = qualifiers[trailing[1]] & n.kinds
		}
		return n
	}
	last := -1
	for _, word := range keywords {
		if i := strings.LastIndex(n.stem, word.text); i > last {
			last, n.kinds = i, word.kinds
		}
	}
	return n
}

func lastWord(stem string) (keyword, bool) {
	for _, list := range [][]keyword{keywords, endings, fillers} {
		for _, word := range list {
			if strings.HasSuffix(stem, word.text) {
				return word, true
			}
		}
	}
	return keyword{}, false
}

// Words splits a name at punctuation and capitals: LLVMOpsV2 gives llvm, ops and v2.
func Words(text string) []string {
	var words []string
	for field := range strings.FieldsFuncSeq(text, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		runes, start := []rune(field), 0
		for i := 1; i < len(runes); i++ {
			startsWord := !unicode.IsUpper(runes[i-1]) || i+1 < len(runes) && unicode.IsLower(runes[i+1])
			if unicode.IsUpper(runes[i]) && startsWord {
				words, start = append(words, strings.ToLower(string(runes[start:i]))), i
			}
		}
		words = append(words, strings.ToLower(string(runes[start:])))
	}
	return words
}

func fold(text string) string { return strings.Join(Words(text), "") }

// shared counts the letters of the words that both names have, apart from those that name kinds.
func shared(a, b []string) int {
	letters := 0
	for _, word := range a {
		if last, _ := lastWord(word); last.text != word && slices.Contains(b, word) {
			letters += len(word)
		}
	}
	return letters
}

// part is the half of the generated code that an output's extension promises.
type part uint8

const (
	eitherPart part = iota
	declarations
	definitions
)

// splitExtensions takes Foo.h.inc, Foo.inc.h and Foo.inc apart.
func splitExtensions(file string) (stem string, p part) {
	stem = path.Base(file)
	for range 2 {
		switch ext := path.Ext(stem); {
		case ext == ".inc":
		case cxx.IsHeader(stem):
			p = declarations
		case cxx.IsSource(stem):
			p = definitions
		default:
			return stem, p
		}
		stem = strings.TrimSuffix(stem, path.Ext(stem))
	}
	return stem, p
}
