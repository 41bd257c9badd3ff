package opplan_test

import (
	"slices"
	"testing"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/lower/internal/lowertest"
	"github.com/rules-ods/rules_ods/tool/lower/opplan"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

func planOf(t *testing.T, text string) *opplan.Op {
	t.Helper()
	return opplan.Of(lowertest.Read(t, text, func(m *ods.Model) *opdef.Op { return opdef.All(m, nil, nil)[0] }))
}

func TestFieldsAreInTheOrderOfBytecode(t *testing.T) {
	t.Parallel()
	op := planOf(t, `def X : Op<D, "x", [AttrSizedOperandSegments]> {
  let arguments = (ins I64Prop:$count, I32Attr:$zeta, Variadic<I32>:$a, Variadic<I32>:$b, I32Attr:$alpha);
}`)
	var got []string
	for _, v := range op.Storage.Fields {
		got = append(got, v.Name)
	}
	if want := []string{"alpha", "zeta", "count", "operandSegmentSizes"}; !slices.Equal(got, want) {
		t.Errorf("got %s, want %s", got, want)
	}
	if got := op.Storage.LegacySizesIndex("operand_segment_sizes"); got != 1 {
		t.Errorf("old bytecode has the sizes before field %d, want 1", got)
	}
}

func TestRegistration(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]opplan.Registration{
		`def X : Op<D, "x"> { let hasVerifier = 1; }`:                         opplan.WithDefinitions,
		`def X : Op<D, "x", [HasParent<"Outer">]>;`:                           opplan.WhereAdded,
		`def X : Op<D, "x"> { let extraClassDeclaration = "DECLARE_HOOKS"; }`: opplan.WhereAdded,
		`def X : Op<D, "x"> { let cppNamespace = ""; }`:                       opplan.ByMLIR,
	} {
		if got := planOf(t, text).Hooks.Registration; got != want {
			t.Errorf("%s: got %d, want %d", text, got, want)
		}
	}
}

func TestHookSources(t *testing.T) {
	t.Parallel()
	for text, want := range map[string]opplan.Source{
		`def X : Op<D, "x">;`:                                                 opplan.Nobody,
		`def X : Op<D, "x"> { let hasFolder = 1; }`:                           opplan.ODS,
		`def X : Op<D, "x"> { let extraClassDeclaration = "DECLARE_HOOKS"; }`: opplan.Compiler,
	} {
		if got := planOf(t, text).Hooks.Fold; got != want {
			t.Errorf("%s: got %d, want %d", text, got, want)
		}
	}
}

func TestScopeOf(t *testing.T) {
	t.Parallel()
	for code, want := range map[string]opplan.Scope{
		"::llvm::isa<::mlir::IntegerType>(value)": opplan.InFirstClass,
		"std::max<int64_t>(value, 1)":             opplan.InFirstClass,
		"limit < value":                           opplan.InClass,
		"this != nullptr":                         opplan.InClass,
		"mlir(value)":                             opplan.InClass,
	} {
		if got := opplan.ScopeOf([]string{"value"}, cxxsrc.Plain(code)); got != want {
			t.Errorf("%s: got %d, want %d", code, got, want)
		}
	}
}

func TestCollectiveBuildersCanBeSkipped(t *testing.T) {
	t.Parallel()
	const arguments = `let arguments = (ins I32:$a); let builders = [OpBuilder<(ins "int":$n)>];`
	for text, want := range map[string]bool{
		`def X : Op<D, "x"> { ` + arguments + ` }`:                              true,
		`def X : Op<D, "x"> { ` + arguments + ` let skipDefaultBuilders = 1; }`: false,
	} {
		builders := planOf(t, text).Builders
		if got := slices.ContainsFunc(builders, (*opplan.Builder).IsCollective); got != want || builders[0].Kind != opplan.CustomBuilder {
			t.Errorf("%s: has collective builders: %v; the first is of kind %d", text, got, builders[0].Kind)
		}
	}
}
