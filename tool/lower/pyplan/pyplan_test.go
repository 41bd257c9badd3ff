package pyplan

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tool/lower/internal/lowertest"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/enum"
)

func opOf(t *testing.T, traits, body string) *Op {
	t.Helper()
	text := `include "mlir/Interfaces/InferTypeOpInterface.td"
		def E : I32Enum<"E", "", [I32EnumCase<"a", 4>]> { let cppNamespace = "::d"; }
		def D_AnOp : Op<D, "an", [` + traits + `]> {` + body + `}`
	return lowertest.Read(t, text, func(m *ods.Model) *OpModule { return Ops(m, "d", false) }).Ops[0]
}

// A parameter is written as name[/name in the function][=][:builder][values that a property accepts].
func TestParams(t *testing.T) {
	for body, want := range map[string]string{
		`let arguments = (ins I32:$inSize, I32); let results = (outs AnyType);`:                                                              "result inSize/in_size _gen_arg_1",
		`let arguments = (ins Optional<I32>:$a, I32:$in, I32:$in_);`:                                                                         "in__ in_ a=",
		`let arguments = (ins I32:$aB, I32:$a_b);`:                                                                                           "aB/a_b_ a_b",
		`let arguments = (ins OptionalAttr<StrAttr>:$a, UnitAttr:$b, ConfinedAttr<I32Attr, []>:$c);`:                                         "c:I32Attr a=:StrAttr b=",
		`let regions = (region VariadicRegion<AnyRegion>:$Cases); let successors = (successor AnySuccessor);`:                                "_gen_successor_0 num_cases",
		`let arguments = (ins I32Prop:$a, UnitProp:$b, DefaultValuedProp<EnumProp<E>, "d::E::a">:$c, DefaultValuedProp<I32Prop, "f()">:$d);`: "a[None] b[None,0] c[None,4] d[None]",
	} {
		var got []string
		for _, p := range opOf(t, "", body).Params {
			text := p.Name
			if p.FunctionName != p.Name {
				text += "/" + p.FunctionName
			}
			if p.IsKeyword {
				text += "="
			}
			if p.Builder != "" {
				text += ":" + p.Builder
			}
			if p.Accepts != nil {
				text += "[" + strings.Join(p.Accepts, ",") + "]"
			}
			got = append(got, text)
		}
		if want += " loc= ip="; strings.Join(got, " ") != want {
			t.Errorf("%s\n got %s\nwant %s", body, strings.Join(got, " "), want)
		}
	}
}

func TestResults(t *testing.T) {
	const operand = `let arguments = (ins AnyType:$a, TypeAttr:$t);`
	for _, c := range []struct {
		traits, body string
		types        ResultTypes
		returns      Returns
	}{
		{"", "", FromParams, TheOp},
		{"", `let results = (outs AnyType, AnyType);`, FromParams, AllResults},
		{"", `let results = (outs I32);`, FromRuntime, OneResult},
		{"", `let results = (outs I32); let regions = (region AnyRegion);`, FromParams, OneResult},
		{"", `let arguments = (ins I32:$result); let results = (outs AnyType);`, FromParams, OneHiddenResult},
		{"SameOperandsAndResultType", operand + `let results = (outs AnyType);`, FromFirstOperand, OneResult},
		{"SameOperandsAndResultType", operand + `let results = (outs Variadic<AnyType>);`, FromParams, ByCount},
		{"FirstAttrDerivedResultType", operand + `let results = (outs AnyType);`, FromFirstAttribute, OneResult},
	} {
		if op := opOf(t, c.traits, c.body); op.ResultTypes != c.types || op.Returns != c.returns || op.TakesResults != (c.types != FromParams) {
			t.Errorf("%+v: got %d %d %v", c, op.ResultTypes, op.Returns, op.TakesResults)
		}
	}
}

func TestAccessors(t *testing.T) {
	const two = `let arguments = (ins Variadic<I32>:$a, Variadic<I32>:$b);`
	for _, c := range []struct {
		traits, body string
		want         []Access
		firstHint    string
	}{
		{"", `let arguments = (ins Optional<I32>:$a, I32:$b, I32);`, []Access{ByPosition, ByPosition}, "_Optional[_ods_ir.Value[_ods_ir.IntegerType]]"},
		{"SameVariadicOperandSize", two, []Access{EqualShare, EqualShare}, "_ods_ir.OpOperandList"},
		{"AttrSizedOperandSegments", two, []Access{BySegment, BySegment}, "_ods_ir.OpOperandList"},
		{"", `let arguments = (ins I1Attr:$a, OptionalAttr<I32Attr>:$b, UnitAttr:$c);`, []Access{Required, Removable, Flag}, "_ods_ir.BoolAttr"},
		{"", `let regions = (region AnyRegion:$a, VariadicRegion<AnyRegion>:$b);`, []Access{Region, Regions}, "_ods_ir.Region"},
	} {
		accessors := opOf(t, c.traits, c.body).Accessors
		if !slices.EqualFunc(accessors, c.want, func(a *Accessor, want Access) bool { return a.Access == want }) || accessors[0].Hint != c.firstHint {
			t.Errorf("%+v: the first of %d is %+v", c, len(accessors), accessors[0])
		}
	}
}

func TestEnums(t *testing.T) {
	mod := lowertest.Read(t, `
		def A : I64BitEnumAttr<"None", "", [I64BitEnumAttrCaseBit<"mro", 0>, BitEnumAttrCaseBase<I64, "pair", 6>, I64BitEnumAttrCaseBit<"_top_", 63>]>;
		def B : I32Enum<"B", "", [I32EnumCase<"1D", 0>]>;
		def Angled : EnumAttr<D, B, "angled"> { let assemblyFormat = "`+"`<` $value `>`"+`"; }
		def Bare : EnumAttr<D, B, "bare">;`,
		func(m *ods.Model) *EnumModule { return Enums(m, enum.Records(m, true), m.DefinedHere("EnumAttr"), "") })
	var got []string
	for _, e := range mod.Enums {
		got = append(got, fmt.Sprint(e.Class, e.Members, len(e.Unsplit)))
	}
	for _, b := range mod.Builders {
		got = append(got, fmt.Sprintf("%s %s %d %v %s|%s", b.Function, b.Key, b.Width, b.UsesSignBit, b.Before, b.After))
	}
	want := []string{"None_[mro_ pair _top__] 1", "B[_1D] 0", "_a A 64 true |", "_angled Angled 0 false #d.angled<|>", "_bare Bare 0 false #d<bare |>"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q\nwant %q", got, want)
	}
}
