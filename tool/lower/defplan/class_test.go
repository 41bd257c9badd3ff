package defplan

import (
	"strings"
	"testing"
)

func TestStorage(t *testing.T) {
	for _, c := range []struct {
		parameter, body              string
		hidesKey, owns, comparesBits bool
	}{
		{parameter: `"unsigned"`, hidesKey: true},
		{parameter: `"::mlir::Type"`},
		{parameter: `"double"`, hidesKey: true, comparesBits: true},
		{parameter: `"Alias"`, comparesBits: true},
		{parameter: `"double"`, body: "let genStorageClass = 0;", hidesKey: true},
		{parameter: `APFloatParameter<"">`, hidesKey: true},
		{parameter: `StringRefParameter<>`, hidesKey: true},
		{parameter: `"::llvm::ArrayRef<int>"`, hidesKey: true},
		{parameter: `Ints`, hidesKey: true, owns: true},
		{parameter: `Ints`, body: "let hasStorageCustomConstructor = 1;", hidesKey: true},
		{parameter: `OptionalArrayRefParameter<"float">`, hidesKey: true, owns: true, comparesBits: true},
		{parameter: `ArrayRefOfSelfAllocationParameter<"Field", "">`, owns: true, comparesBits: true},
	} {
		p := planOf(t, c.parameter+":$a", "let hasCustomAssemblyFormat = 1;"+c.body)
		if owns, compares := len(p.Arrays) == 1, p.MayCompareBits(p.Parameters[0]); p.HidesKey != c.hidesKey || owns != c.owns || compares != c.comparesBits {
			t.Errorf("%+v: hides its key %v, owns the elements %v, compares bits %v", c, p.HidesKey, owns, compares)
		}
	}
}

// A method that the user must define has a "?".
func TestMethods(t *testing.T) {
	const custom = "let hasCustomAssemblyFormat = 1;"
	for _, c := range []struct{ parameters, body, want string }{
		{`"int":$a`, "let assemblyFormat = [{`<` $a `>`}];", "get parse print getA"},
		{`"int":$a`, custom + "let genVerifyDecl = 1;", "get getChecked verify? verifyInvariants parse? print? getA"},
		{`I32:$a`, custom, "get getChecked verifyInvariantsImpl verifyInvariants parse? print? getA"},
		{`"int":$a`, custom + "let genStorageClass = 0;", "get parse? print? getA?"},
		{`"int":$a`, custom + "let genAccessors = 0; let builders = [AttrBuilder<(ins)>];", "get get? parse? print?"},
	} {
		var names []string
		for _, m := range planOf(t, c.parameters, c.body).Methods {
			if names = append(names, m.Name); m.Body == UsersBody {
				names[len(names)-1] += "?"
			}
		}
		if got := strings.Join(names, " "); got != c.want {
			t.Errorf("%s %s: got %q, want %q", c.parameters, c.body, got, c.want)
		}
	}
}
