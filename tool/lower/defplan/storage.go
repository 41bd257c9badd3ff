package defplan

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/ods/attrtype"
)

// Words in the spelling of C++ types that hold no attribute or type.
var (
	exactWords = []string{"std", "llvm", "ArrayRef", "optional", "StringRef", "APInt", "bool", "char", "short", "int", "long", "unsigned", "size_t",
		"int8_t", "int16_t", "int32_t", "int64_t", "uint8_t", "uint16_t", "uint32_t", "uint64_t"}
	floatWords = []string{"APFloat", "float", "double"}
)

func (c *Plan) planStorage() {
	c.HidesKey = true
	for _, p := range c.Parameters {
		c.HidesKey = c.HidesKey && (p.IsEnum || isSpelledWith(p, exactWords, floatWords))
		if p.CopiesArray && !c.HasCustomConstructor {
			c.Arrays = append(c.Arrays, p)
		}
	}
}

// MayCompareBits reports whether the compiler must be asked if the parameter holds
// floats, which == does not tell apart. A user's storage has its own idea of equality.
func (c *Plan) MayCompareBits(p *attrtype.Parameter) bool {
	return c.GenerateStorage && p.UsesEquals && !p.IsEnum && !isSpelledWith(p, exactWords, []string{"mlir", "Attribute", "Type"})
}

// isSpelledWith reports whether the parameter's type has only the words of the lists.
func isSpelledWith(p *attrtype.Parameter, words, more []string) bool {
	for name := range cxxsrc.Names(p.CppType) {
		if !slices.Contains(words, name.Text) && !slices.Contains(more, name.Text) {
			return false
		}
	}
	return true
}
