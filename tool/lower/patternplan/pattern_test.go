package patternplan

import (
	"slices"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tool/lower/internal/lowertest"
	"github.com/rules-ods/rules_ods/tool/ods/pattern"
)

const ops = `include "mlir/IR/PatternBase.td"
def Add : Op<D, "add"> { let arguments = (ins AnyType:$a, AnyType:$b); let results = (outs AnyType); }
def Neg : Op<D, "neg"> { let arguments = (ins AnyType:$a); let results = (outs AnyType); }
def All : Op<D, "all"> { let arguments = (ins Variadic<AnyType>:$a); let results = (outs AnyType); }
def Use : Op<D, "use"> { let arguments = (ins AnyType:$a); }
class Rule<dag source, string code_ = "f()"> : Pat<source, (NativeCodeCall<code_>)>;
`

func TestLocals(t *testing.T) {
	for _, c := range []struct{ rule, want string }{
		{`Rule<(Neg $x)>`, ""},
		{`Rule<(Add $x, $y), "f(y)">`, "y"},
		{`Rule<(Add $x, $y), "a.x + b->x + c::x + y::z /* y */">`, ""},
		{`Rule<(Add $rewriter, $int), "rewriter.f<int>()">`, ""},
		{`Rule<(Neg $x), "castedOp0.getA()">`, "castedOp0"},
		{`Pattern<(Use $x), []>`, "castedOp0"},
		{`Rule<(Neg $x), "f(tblgen_ops)">`, "tblgen_ops"},
		{`Rule<(Neg (Neg (Neg $x)))>`, ""},
		{`Rule<(Add (either (Neg $x), $y))>`, ""},
		{`Rule<(Add (either (Neg (Neg $x)), $y))>`, "tblgen_ops"},
		{`Rule<(Neg (Add (either $y, (Neg (Neg $x)))))>`, "tblgen_ops"},
		{`Rule<(Add (either (All (variadic (Neg $x))), $y))>`, "tblgen_ops"},
	} {
		p := Of(lowertest.Read(t, ops+"def : "+c.rule+";", pattern.Read)[0])
		var locals []string
		if p.CastsRoot {
			locals = append(locals, "castedOp0")
		}
		if p.ListsOps {
			locals = append(locals, "tblgen_ops")
		}
		for _, s := range p.Matched {
			if p.IsExposed(s) {
				locals = append(locals, s.Name)
			}
		}
		if !slices.Equal(locals, strings.Fields(c.want)) {
			t.Errorf("%s has the locals %q, want %q", c.rule, locals, c.want)
		}
	}
}
