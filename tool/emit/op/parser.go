package op

// This file prints a format's parser: a function of the shared Parser `odsIn` that returns
// true on failure. Steps that are only calls are joined into one condition.

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/lower/formatplan"
	"github.com/rules-ods/rules_ods/tool/lower/opplan"
	"github.com/rules-ods/rules_ods/tool/ods/format"
)

type parserWriter struct {
	*emitter
	w        *cxx.Writer
	failures []string // conditions that wait to be written
	locals   int      // counts the local flags
}

// parserLocals are the names that users' code knows from mlir-tblgen's parsers.
const parserLocals = "[[maybe_unused]] ::mlir::OpAsmParser &parser = odsIn.in; [[maybe_unused]] ::mlir::OperationState &result = odsIn.state;"

func (e *emitter) writeParser(c *class) {
	plan := e.format
	body := e.indented(func(w *cxx.Writer) {
		p := &parserWriter{emitter: e, w: w}
		if p.steps(plan.Steps[:plan.Stretch.From]); !plan.Stretch.IsEmpty() {
			p.stretch()
		}
		p.steps(plan.Steps[plan.Stretch.To:])
		p.steps(plan.Finish)
		p.line("return false;")
	})
	state, steps := e.shared("parser.h", "Parser &odsIn"), ""
	if plan.ParserNeedsClass {
		steps = "[](" + state + ") -> bool {\n  " + parserLocals + "\n  " + body + "\n  }"
	} else {
		steps = e.function(opplan.InNamespace, "Parse", "bool", state, body)
	}
	c.Line("return ", e.call("parser.h", "parse<"+itoa(plan.Slots)+">", "parser, result", e.info, e.flags(plan.Flags), steps), ";")
}

func (p *parserWriter) failIf(condition string) { p.failures = append(p.failures, condition) }

func (p *parserWriter) flush() {
	if len(p.failures) > 0 {
		p.w.Line("if (", strings.Join(p.failures, " ||\n      "), ")")
		p.w.Line("  return true;")
	}
	p.failures = p.failures[:0]
}

func (p *parserWriter) line(parts ...string) {
	p.flush()
	p.w.Line(parts...)
}

func (p *parserWriter) block(head string, body func()) {
	p.flush()
	p.w.Block(head, func() {
		body()
		p.flush()
	})
}

func (p *parserWriter) newFlag(purpose string) string {
	p.locals++
	p.line("[[maybe_unused]] bool ods", purpose, itoa(p.locals), " = false;")
	return "ods" + purpose + itoa(p.locals)
}

func (p *parserWriter) steps(steps []*formatplan.Step) {
	for _, s := range steps {
		p.step(s, s.IsOptional, s.YieldsToNextOp)
	}
}

// step gives, for an optional step that is not a Value, the condition that it was there.
func (p *parserWriter) step(s *formatplan.Step, isOptional, yields bool) (found string) {
	switch s.Kind {
	case formatplan.Value:
		p.value(s, isOptional, yields)
	case formatplan.Literal:
		return p.literal(s.Text, isOptional)
	case formatplan.Property, formatplan.Custom:
		if isOptional {
			found = p.newFlag("Found")
		}
		p.block("", func() { p.usersCode(s, found, yields) })
	case formatplan.PropDict:
		p.failIf("parseProperties(parser, result)")
	case formatplan.Group:
		p.group(s)
	case formatplan.Clauses:
		p.clauses(s)
	case formatplan.DerivedType:
		p.line("if (auto odsSource = ", p.planned("odsIn", s.Try), ")")
		p.line("  ", p.planned("odsIn", s.Read), ";")
	}
	return found
}

func (p *parserWriter) value(s *formatplan.Step, isOptional, yields bool) {
	read := s.Read
	if isOptional && !s.Try.IsEmpty() {
		read = s.Try
	}
	if yields {
		p.failIf("(!" + p.call("next_op.h", "isAtNextOp", "odsIn") + " && " + p.planned("odsIn", read) + ")")
	} else if !read.IsEmpty() {
		p.failIf(p.planned("odsIn", read))
	}
}

func (p *parserWriter) literal(text string, isOptional bool) (found string) {
	switch name := format.PunctuationName(text); {
	case isOptional && name != "":
		return "!odsIn.in.parseOptional" + name + "()"
	case isOptional:
		return "!odsIn.in.parseOptionalKeyword(" + cxx.Quote(text) + ")"
	case name != "":
		p.failIf("odsIn.in.parse" + name + "()")
	default:
		p.failIf(p.call("parser.h", "keyword", "odsIn", cxx.Quote(text)))
	}
	return ""
}

func (p *parserWriter) group(s *formatplan.Step) {
	found := p.step(s.Guard, true, s.Guard.YieldsToNextOp)
	if found == "" {
		found = p.planned("odsIn", s.Guard.Found)
	}
	p.block("if ("+found+")", func() { p.steps(s.Then[slices.Index(s.Then, s.Guard)+1:]) })
	if len(s.Else) > 0 {
		p.block("else", func() { p.steps(s.Else) })
	}
}

func (p *parserWriter) clauses(s *formatplan.Step) {
	seen := make([]string, len(s.Then))
	for i := range seen {
		seen[i] = p.newFlag("Seen")
	}
	// With a separator, two flags say that a clause has been read, and that another must follow.
	var separator, isAfterClause, isSeparated string
	if s.Separator != nil {
		separator, isAfterClause, isSeparated = s.Separator.Text, p.newFlag("AfterClause"), p.newFlag("Separated")
	}
	failHere := func(condition, message string) {
		if s.Separator != nil {
			p.failIf("(" + condition + " && " + p.call("parser.h", "failAt", "odsIn, odsPlace", cxx.Quote(message), "{}") + ")")
		}
	}
	p.block("for (;;)", func() {
		if s.Separator != nil {
			p.line("::llvm::SMLoc odsPlace = odsIn.in.getCurrentLocation();")
			p.line(isSeparated, " = ", isAfterClause, " && ", p.literal(separator, true), ";")
		}
		for i, clause := range s.Then {
			p.block("if ("+p.literal(clause.Guard.Text, true)+")", func() {
				failHere("::std::exchange("+isAfterClause+", true) && !"+isSeparated, "expected '"+separator+"' between oilist clauses")
				p.failIf(p.call("parser.h", "enterClause", "odsIn", seen[i], cxx.Quote(clause.Guard.Text)))
				p.steps(clause.Then[1:])
				p.line("continue;")
			})
		}
		failHere(isSeparated, "expected oilist clause after separator")
		p.line("break;")
	})
}

// usersCode runs the parser of a property or of a custom directive. If found names a flag, the parser is optional.
func (p *parserWriter) usersCode(s *formatplan.Step, found string, yields bool) {
	if s.Kind == formatplan.Property {
		p.property(s, found, yields)
		return
	}
	args := "parser"
	for i, a := range s.Arguments {
		if a.Fetch.IsEmpty() {
			args += ", " + cxx.Code(a.Parsed)
		} else {
			args += ", odsArg" + itoa(i)
			p.line("auto &&odsArg", itoa(i), " = ", p.planned("odsIn", a.Fetch), ";")
		}
	}
	keep := func() {
		for i, a := range s.Arguments {
			if !a.Keep.IsEmpty() {
				p.line(p.planned("odsIn", a.Keep, "odsArg"+itoa(i)), ";")
			}
		}
	}
	if call := "parse" + s.Text + "(" + args + ")"; found == "" {
		p.failIf(call)
		keep()
	} else {
		p.line("auto odsResult = ", call, ";")
		p.failIf("(" + found + " = odsResult.has_value()) && ::llvm::failed(*odsResult)")
		p.block("if ("+found+")", keep)
	}
}

func (p *parserWriter) property(s *formatplan.Step, found string, yields bool) {
	run := func(code cxxsrc.Snippet, resultType string) {
		p.w.Enclose("auto odsResult = [&](auto &propStorage) -> "+resultType, "}("+p.planned("odsIn", s.Read)+");", func() {
			if yields {
				p.w.Line("if (", p.call("next_op.h", "isAtNextOp", "odsIn"), ") return ::std::nullopt;")
			}
			p.w.Snippet(cxx.Code(code.Expand("_parser", "parser", "_ctxt", "parser.getContext()", "_storage", "propStorage")))
			p.w.Line(returnSuccess)
		})
	}
	if found != "" {
		run(s.Var.Property.OptionalParser, "::mlir::OptionalParseResult")
		p.failIf("(" + found + " = odsResult.has_value()) && ::llvm::failed(*odsResult)")
		return
	}
	p.line("::llvm::SMLoc odsLocation = parser.getCurrentLocation();")
	run(s.Var.Property.Parser, "::mlir::ParseResult")
	words := p.braces(cxx.Quote(s.Var.Name), cxx.QuoteEscaped(s.Var.Property.Summary))
	p.failIf("odsResult && " + p.call("parser.h", "failAt", "odsIn, odsLocation", `"invalid value for property %, expected %"`, words))
}

// stretch hands the shared code a function that reads one row, optionally or not.
func (p *parserWriter) stretch() {
	p.flush()
	p.w.Enclose("auto odsParseRow = []([[maybe_unused]] "+p.prefix+"Parser &odsIn, unsigned odsRow, [[maybe_unused]] bool odsOptional) -> bool", "};", func() {
		p.w.Line(parserLocals)
		for at := p.format.Stretch.Begin; at < p.format.Stretch.Stop; at++ {
			if s, tries, insists := p.format.Grammar[at].Of.Reader(); s != nil {
				read := func(isOptional bool) func() {
					return func() {
						if found := p.step(s, isOptional, false); found != "" {
							p.line("(void)(", found, ");")
						}
					}
				}
				if head := "if (odsRow == " + itoa(at); tries && insists {
					p.block(head+" && odsOptional)", read(true))
					p.block(head+" && !odsOptional)", read(false))
				} else {
					p.block(head+")", read(tries))
				}
			}
		}
		p.line("return false;")
	})
	p.failIf(p.call("parser_stretch.h", "parseStretch", "odsIn", p.grammar(), "odsParseRow"))
}
