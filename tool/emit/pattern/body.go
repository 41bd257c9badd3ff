package pattern

import (
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/lower/patternplan"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
	model "github.com/rules-ods/rules_ods/tool/ods/pattern"
)

// A body writes one matchAndRewrite.
type body struct {
	*file
	*patternplan.Plan
	w *cxx.Writer
	// defaultLocation is the expression for a nil Location.
	defaultLocation string
	// matchedOps are in the order in which their locations are fused. With
	// ListsOps they are only known at run time, in tblgen_ops.
	matchedOps []string
	locals     int
}

func newBody(f *file, w *cxx.Writer, p *model.Pattern) *body {
	return &body{file: f, Plan: patternplan.Of(p), w: w, defaultLocation: "op0->getLoc()"}
}

func (b *body) newLocal(name string) string {
	b.locals++
	return name + strconv.Itoa(b.locals)
}

// local names a symbol's variable. One operand is an OpOperand *, any other group
// of them an OperandRange, and a matched op an Operation *.
func (b *body) local(s *model.Symbol) string {
	if s == b.Root.Symbol {
		return "op0"
	}
	if s.Name == "" {
		return "ods" + strconv.Itoa(s.ID)
	}
	return "ods" + strconv.Itoa(s.ID) + "_" + s.Name
}

// typed gives a matched or created op as its own class.
func (b *body) typed(s *model.Symbol) string {
	return s.Op.QualifiedName() + "(" + b.local(s) + ")"
}

// results gives the range of one group of an op's results.
func (b *body) results(s *model.Symbol, group *opdef.Var) string {
	return b.typed(s) + ".getODSResults(" + strconv.Itoa(group.Index) + ")"
}

// expr gives an expression with the type that the user's code expects of it. For
// several results that is a list with commas.
func (b *body) expr(e model.Expr) string {
	if !e.Code.IsEmpty() {
		return b.expand(e)
	}
	local := b.local(e.Symbol)
	switch {
	case e.Itself:
	case e.Kind == model.OperandSymbol && e.Arity == ods.Single:
		return local + "->get()"
	case e.Kind == model.OperandSymbol && e.Arity == ods.Optional:
		return b.support + "::valueOrNull(" + local + ")"
	case e.Kind == model.NativeSymbol && e.Returns > 1 && e.Index == model.AllResults:
		return local + ".begin(), " + local + ".end()"
	case e.Kind == model.NativeSymbol && e.Returns > 1:
		return local + "[" + strconv.Itoa(e.Index) + "]"
	case e.Kind == model.OpSymbol && len(e.Op.Results) > 0:
		return b.resultList(e.Use)
	case e.Symbol == b.Root.Symbol:
		return "castedOp0"
	}
	return local
}

func (b *body) resultList(use model.Use) string {
	var list []string
	for _, group := range use.Results() {
		switch {
		case group.Arity == ods.Single && use.Op.Results.HasFixedIndex(group.Index):
			list = append(list, b.local(use.Symbol)+"->getResult("+strconv.Itoa(group.Index)+")")
		case group.Arity == ods.Single:
			list = append(list, "(*"+b.results(use.Symbol, group)+".begin())")
		case group.Arity == ods.Optional:
			list = append(list, b.support+"::valueOrNull("+b.results(use.Symbol, group)+")")
		default:
			list = append(list, b.results(use.Symbol, group))
		}
	}
	return strings.Join(list, ", ")
}

// values gives an expression as one value or one range, in which an absent
// optional value does not appear.
func (b *body) values(e model.Expr) string {
	switch shape := e.Shape(); {
	case shape != model.ValueList && shape != model.OptionalValue:
		return b.expr(e)
	case e.Kind != model.OpSymbol:
		return b.local(e.Symbol)
	case e.Index == model.AllResults:
		return b.local(e.Symbol) + "->getResults()"
	}
	return b.results(e.Symbol, e.Op.Results[e.Index])
}

func (b *body) expand(e model.Expr) string {
	return cxx.Code(e.Code.ExpandFunc(func(name string) (string, bool) {
		switch {
		case name == "_builder":
			return "rewriter", true
		case name == "_loc":
			return b.location(e.Location), true
		case name == "_self" && e.Self != nil:
			return b.expr(*e.Self), true
		}
		from, to, ok := model.PlaceholderRange(name, len(e.Args))
		var args []string
		for i := from; ok && i < to; i++ {
			args = append(args, b.expr(e.Args[i]))
		}
		return strings.Join(args, ", "), ok
	}))
}

func (b *body) location(l *model.Location) string {
	if l == nil {
		return b.defaultLocation
	}
	var parts []string
	for _, use := range l.Of {
		switch e := (model.Expr{Use: use}); {
		case use.Kind == model.OpSymbol:
			parts = append(parts, b.local(use.Symbol)+"->getLoc()")
		case e.Shape() == model.OptionalValue:
			parts = append(parts, "("+b.values(e)+".empty() ? "+b.defaultLocation+" : "+b.expr(e)+".getLoc())")
		default:
			parts = append(parts, b.expr(e)+".getLoc()")
		}
	}
	name := "rewriter.getStringAttr(" + cxx.QuoteEscaped(l.Name) + ")"
	switch {
	case len(parts) == 0:
		return "::mlir::NameLoc::get(" + name + ")"
	case l.HasName:
		return "rewriter.getFusedLoc({" + strings.Join(parts, ", ") + "}, " + name + ")"
	case len(parts) > 1:
		return "rewriter.getFusedLoc({" + strings.Join(parts, ", ") + "})"
	}
	return parts[0]
}
