package pattern

import (
	"strconv"
	"strings"

	model "github.com/rules-ods/rules_ods/tool/ods/pattern"
)

const replacement = "odsReplacement"

func (b *body) rewrite() {
	var replacements []model.Expr
	for _, step := range b.Steps {
		if r, ok := step.(*model.Replace); ok {
			replacements = append(replacements, r.Values)
		}
	}
	if len(replacements) < len(b.Steps) {
		b.fuseLocations()
	}
	isOneValue := len(replacements) == 1 && replacements[0].Shape() == model.OneValue
	if len(replacements) > 0 && !isOneValue {
		b.w.Line(b.support, "::Values ", replacement, ";")
	}
	for _, step := range b.Steps {
		switch step := step.(type) {
		case *model.Create:
			b.define(step.Symbol, b.create(step))
		case *model.Call:
			b.define(step.Symbol, b.expr(step.Expr))
		case *model.Gather:
			b.gather(b.local(step.Symbol), step.Values...)
			b.expose(step.Symbol)
		case *model.Replace:
			if isOneValue {
				b.w.Line("::mlir::Value ", replacement, " = ", b.expr(step.Values), ";")
			} else {
				b.w.Line(b.append(replacement, b.values(step.Values)), ";")
			}
		}
	}
	switch {
	case len(replacements) == 0:
		b.w.Line("rewriter.eraseOp(op0);")
	case isOneValue:
		b.w.Line(b.support, "::replaceWith(rewriter, op0, ", replacement, ");")
	default:
		b.w.Line("rewriter.replaceOp(op0, ", replacement, ");")
	}
	b.w.Line("return ::mlir::success();")
}

// fuseLocations defines odsLoc. It takes as many ops as the source pattern names,
// although those that native matchers saw stand among them.
func (b *body) fuseLocations() {
	ops := "tblgen_ops.data()"
	switch {
	case b.OpCount == 1:
		ops = "&op0"
	case !b.ListsOps:
		ops = "odsMatched"
		b.w.Line("::mlir::Operation *", ops, "[] = {", strings.Join(b.matchedOps[:b.OpCount], ", "), "};")
	}
	b.defaultLocation = "odsLoc"
	b.w.Line("[[maybe_unused]] ::mlir::Location odsLoc = ", b.support, "::fuseLocations(rewriter, ", ops, ", ", strconv.Itoa(b.OpCount), ");")
}

// define evaluates an expression and keeps the result in the symbol, unless that is nil.
func (b *body) define(s *model.Symbol, value string) {
	if s == nil {
		b.w.Line(value, ";")
		return
	}
	b.w.Line("[[maybe_unused]] auto ", b.local(s), " = ", value, ";")
	b.expose(s)
}

func (b *body) expose(s *model.Symbol) {
	if b.IsExposed(s) {
		b.w.Line("[[maybe_unused]] auto &", s.Name, " = ", b.local(s), ";")
	}
}

func (f *file) append(list, elements string) string {
	return f.support + "::appendTo(" + list + ", " + elements + ")"
}

func (b *body) gather(list string, values ...model.Expr) string {
	b.w.Line(b.support, "::Values ", list, ";")
	for _, e := range values {
		b.w.Line(b.append(list, b.values(e)), ";")
	}
	return list
}

// types gives one type or a range of types.
func (b *body) types(t model.ResultType) string {
	switch shape := t.Shape(); {
	case !t.OfValues:
		return b.values(t.Expr)
	case t.Kind == model.OpSymbol && t.Index == model.AllResults:
		return b.local(t.Symbol) + "->getResultTypes()"
	case shape == model.ValueList || shape == model.OptionalValue:
		return "::mlir::TypeRange(::mlir::ValueRange(" + b.values(t.Expr) + "))"
	}
	return b.expr(t.Expr) + ".getType()"
}
