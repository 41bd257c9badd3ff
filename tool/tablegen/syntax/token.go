package syntax

type token uint8

const (
	tInvalid token = iota // a lexical error, already reported
	tEOF
	tIdentifier
	tVarName
	tInteger
	tBinary
	tString
	tCodeBlock
	tBang

	tMinus
	tPlus
	tLeftBracket
	tRightBracket
	tLeftBrace
	tRightBrace
	tLeftParen
	tRightParen
	tLess
	tGreater
	tColon
	tSemicolon
	tComma
	tDot
	tEllipsis
	tEqual
	tQuestion
	tPaste

	tAssert
	tBit
	tBits
	tClass
	tCode
	tDag
	tDef
	tDefm
	tDefset
	tDeftype
	tDefvar
	tDump
	tElse
	tFalse
	tField
	tForeach
	tIf
	tIn
	tInclude
	tInt
	tLet
	tList
	tMulticlass
	tStringType
	tThen
	tTrue

	firstKeyword = tAssert
	lastKeyword  = tTrue
)

var tokenTexts = [...]string{
	tMinus: "-", tPlus: "+", tLeftBracket: "[", tRightBracket: "]", tLeftBrace: "{", tRightBrace: "}",
	tLeftParen: "(", tRightParen: ")", tLess: "<", tGreater: ">", tColon: ":", tSemicolon: ";",
	tComma: ",", tDot: ".", tEllipsis: "...", tEqual: "=", tQuestion: "?", tPaste: "#",
	tAssert: "assert", tBit: "bit", tBits: "bits", tClass: "class", tCode: "code", tDag: "dag",
	tDef: "def", tDefm: "defm", tDefset: "defset", tDeftype: "deftype", tDefvar: "defvar",
	tDump: "dump", tElse: "else", tFalse: "false", tField: "field", tForeach: "foreach", tIf: "if",
	tIn: "in", tInclude: "include", tInt: "int", tLet: "let", tList: "list",
	tMulticlass: "multiclass", tStringType: "string", tThen: "then", tTrue: "true",
}

// punctuation holds the characters that are always a whole token.
var punctuation = [256]token{
	']': tRightBracket, '{': tLeftBrace, '}': tRightBrace, '(': tLeftParen, ')': tRightParen,
	'<': tLess, '>': tGreater, ':': tColon, ';': tSemicolon, ',': tComma, '=': tEqual, '?': tQuestion,
}

// tokenSet is a set of tokens, one bit each.
type tokenSet uint64

func (s tokenSet) has(t token) bool { return s&(1<<t) != 0 }

const (
	// outerKeywords start statements that cannot stand in a record's body.
	outerKeywords tokenSet = 1<<tClass | 1<<tDef | 1<<tDefm | 1<<tDefset | 1<<tDeftype |
		1<<tForeach | 1<<tIf | 1<<tMulticlass
	// innerKeywords start both statements and items of a record's body.
	innerKeywords tokenSet = 1<<tAssert | 1<<tDefvar | 1<<tDump | 1<<tLet
	typeStarts    tokenSet = 1<<tBit | 1<<tBits | 1<<tCode | 1<<tDag | 1<<tInt | 1<<tList |
		1<<tStringType | 1<<tIdentifier
	// bodyStarts can follow a record's name.
	bodyStarts tokenSet = 1<<tColon | 1<<tSemicolon | 1<<tLeftBrace
)
