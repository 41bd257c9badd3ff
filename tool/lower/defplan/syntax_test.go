package defplan

import (
	"slices"
	"strings"
	"testing"
)

func TestSyntax(t *testing.T) {
	for _, c := range []struct{ name, parameters, format, want string }{
		{"no choice", `"int":$a, "int":$b`, "`<` $a `,` $b `>`", ``},
		{"the closer shows that a value is absent", `Five:$a`, "`<` $a `>`", `
			a is parsed if !takesEarly('>')
			a is printed if differs(a)`},
		{"a keyword settles a group", `"int":$a, Five:$b`, "`<` $a (`k` $b^)? `>`", `
			group^b is printed if differs(b)`},
		{"two groups differ after a comma", `Five:$a, Five:$b`, "`<` `x` (`,` `a` $a^)? (`,` `b` $b^)? `>`", `
			group^a is parsed if !lookingAt(', b')
			group^a is printed if differs(a)
			',' may be held
			'a' may be held
			group^b is printed if differs(b)
			',' may be held
			'b' may be held
			'>' may be held`},
		{"a type is tried before a number", `MaybeType:$a, "int":$b`, "`<` `x` (`,` $a^)? `,` $b `>`", `
			group^a is parsed if !findsNo(a, ',')
			group^a is printed if differs(a)
			',' may be held
			a may be held
			',' may be held
			b may be held`},
		{"two numbers cannot be told apart", `Five:$a, "int":$b`, "`<` $a `` $b `>`", `
			a is parsed if !(!lookingAt('__absent__') & findsNo(a))
			a prints its default
			a may be held
			b may be held
			b may need a space`},
		{"a null type has no text", `MaybeType:$a, "::mlir::Type":$b`, "`<` $a $b `>`", `
			a is parsed if !(!lookingAt('__absent__') & findsNo(a))
			a prints __absent__
			a may be held
			b may be held`},
		{"the compiler is asked about an unknown type", `OptionalParameter<"Odd">:$a`, "`<` $a `k` `>`", `
			a is parsed if !(!canStart(a, StartsName) & takesEarly('k'))
			a is printed if differs(a) | (hasKnownParser(a) & canStart(a, StartsName))
			a prints __absent__`},
		{"the user's parser is left to decide", `Own:$a, "int":$b`, "`<` $a $b `>`", `
			a is printed if differs(a)`},
		{"params prints a default before another value", `Five:$a, Five:$b`, "`<` params `>`", `
			params is parsed if !takesEarly('>')
			a is printed if differs(a) | nextIs(b)
			a prints its default
			b is printed if differs(b)`},
		{"a list gives back a number in its range", `ArrayRefParameter<"uint8_t">:$a, "int":$b`, "`<` $a `,` $b `>`", `
			a is parsed if !(isList(a) & takesEarly(','))
			a is printed if !isEmpty(a)
			a stops if !readsAsElement(a, b) & findsNo(a, ',')
			a prints __end__ if isList(a) & ((readsAsElement(a, b) & !fits(a, b)) | (!readsAsElement(a, b) & !(canTry(a) & !overlaps(a, b))))
			a gives back b if readsAsElement(a, b)
			',' may be held
			b may be held
			'>' may be held`},
		{"a list gives back two numbers", `Ints:$a, "int64_t":$b, "unsigned":$c`, "`<` params `>`", `
			a is parsed if !takesEarly(',')
			a is printed if !isEmpty(a)
			a stops if (readsAsElement(a, b) & !readsAsElement(a, c) & findsNo(a, ',')) | (!readsAsElement(a, b) & findsNo(a, ','))
			a prints __end__ if isList(a) & ((readsAsElement(a, b) & (!fits(a, b) | (readsAsElement(a, c) & !fits(a, c)) | !readsAsElement(a, c))) | !readsAsElement(a, b))
			a gives back b if readsAsElement(a, b)
			a gives back c if readsAsElement(a, b) & readsAsElement(a, c)
			',' may be held
			b may be held
			',' may be held
			c may be held
			'>' may be held`},
		{"a list stops at a type", `Ints:$a, "::mlir::Type":$b`, "`<` $a `,` $b `>`", `
			a is parsed if !takesEarly(',')
			a is printed if !isEmpty(a)
			a stops if findsNo(a, ',')
			',' may be held
			b may be held`},
		{"a list before a list needs a mark", `Ints:$a, Ints:$b`, "`<` $a `,` $b `>`", `
			a is parsed if !takesEarly(',')
			a is printed if !isEmpty(a)
			a stops if lookingAt(', >') | findsNo(a, ',')
			a prints __end__ if isList(a) & nextIs(b)
			',' may be held
			b is parsed if !lookingAt('>')
			b is printed if !isEmpty(b)
			b may be held
			'>' may be held`},
		{"a list in a struct stops at a key", `Ints:$a, "int":$b`, "`<` struct(params) `>`", `
			a may print __empty__
			a stops if lookingAtKey(struct)`},
		{"a string and the format share a colon", `"::mlir::Attribute":$a, "::mlir::Type":$b`, "`<` $a `:` $b `>`", `
			a prints its type if true
			a shares the colon
			':' may be held
			b may be held`},
		{"an attribute before two colons has its type", `"::mlir::Attribute":$a, "::mlir::Type":$b`, "`<` $a `:` $b `:` `>`", `
			a prints its type if true`},
		{"a parameter that the format leaves out", `"int":$a, Five:$b, Own:$c`, "`<` $a `>`", `
			__with__ b is printed if differs(b)`},
		{"the anchor hides the else branch", `Five:$a, Five:$b`, "`<` (`a` $a^) : (`b` $b)? `>`", `
			group^a is printed if differs(a)
			b is parsed if !takesEarly('>')
			b is printed if differs(b)
			__with__ b is printed if isPrinted(group^a) & differs(b)`},
		{"an anchor in the else branch hides the first", `Five:$a, Five:$b`, "`<` (`a` $a) : (`b` $b^)? `>`", `
			group^b is printed if !differs(b)
			a is parsed if !takesEarly('>')
			a is printed if differs(a)
			__with__ a is printed if !isPrinted(group^b) & differs(a)`},
		{"an else branch that would be read as the first is hidden too", `Five:$a, Five:$b`, "`<` (`k` $a) : (`k` $b^)? `>`", `
			a is parsed if !takesEarly('>')
			a is printed if differs(a)
			__with__ a is printed if !isPrinted(group^b) & differs(a)
			__with__ b is printed if isPrinted(group^b) & differs(b)`},
		{"a group hides what is inside another", `Five:$a, Five:$b, Five:$c`, "`<` (`a` $a^) : (`b` $b (`c` $c^)?)? `>`", `
			group^a is printed if differs(a)
			b is parsed if !(lookingAt('c') | lookingAt('>'))
			b is printed if differs(b)
			b may be held
			group^c is printed if differs(c)
			'c' may be held
			'>' may be held
			__with__ b is printed if isPrinted(group^a) & differs(b)
			__with__ c is printed if isPrinted(group^a) & differs(c)`},
		{"a value beside the anchor keeps the group", `Five:$a, Five:$b`, "`<` (`a` $a^ `b` $b)? `>`", `
			group^a is printed if differs(a) | differs(b)
			a prints its default
			b is parsed if !takesEarly('>')
			b is printed if differs(b)`},
		{"a group hides the members of a struct", `Five:$a, Five:$b`, "`<` (`a` $a^) : (`b` struct($b))? `>`", `
			group^a is printed if differs(a)
			struct is printed if differs(b)
			b is printed if differs(b)
			__with__ b is printed if isPrinted(group^a) & differs(b)`},
		{"a list that the format leaves out ends before the next", `"int":$a, OptionalArrayRefParameter<"int">:$b, Five:$c`, "`<` $a `>`", `
			__with__ b is printed if hasKnownParser(b) & differs(b)
			__with__ b prints __end__ if differs(c)
			__with__ c is printed if differs(c)`},
		{"a bit enum would take the comma", `EnumParameter<Bits>:$a, "int":$b`, "`<` params `>`", `
			a prints __end__ if true`},
		{"a struct would take the comma", `"int":$a, Five:$b, Five:$c`, "`<` struct($a, $b) (`,` $c^)? `>`", `
			struct prints __end__ if nextIs(',')
			b is printed if differs(b)
			group^c is printed if differs(c)`},
		{"a group needs all its literals", `Five:$a, "int":$b`, "`<` `x` (`,` `a` $a^)? `,` $b `>`", `
			group^a is parsed if lookingAt(', a')
			group^a is printed if differs(a)
			',' may be held
			'a' may be held
			',' may be held
			b may be held`},
		{"two signs would make an arrow", `"int":$a`, "`<` $a `-` `>`", `
			'>' may need a space`},
	} {
		t.Run(c.name, func(t *testing.T) {
			got := describe(planOf(t, c.parameters, "let assemblyFormat = [{"+c.format+"}];").Syntax())
			if want := strings.Split(c.want, "\n\t\t\t")[1:]; !slices.Equal(got, want) {
				t.Errorf("%s is planned as\n%s\n\nwant\n%s", c.format, strings.Join(got, "\n"), strings.Join(want, "\n"))
			}
		})
	}
}
