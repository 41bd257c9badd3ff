// Package enumplan decides how the C++ of an enum converts and prints its values.
package enumplan

import (
	"cmp"
	"math"
	"slices"

	"github.com/rules-ods/rules_ods/tool/ods/enum"
	"github.com/rules-ods/rules_ods/tool/ods/format"
)

// A Plan is the C++ of one enum.
type Plan struct {
	*enum.Enum
	// Largest is what MaxValue returns, as a LargestType. That is empty if there is no such function.
	Largest     uint64
	LargestType string
	// MayQuote is set if operator<< prints some values as strings, and QuotesEmpty if the empty one too.
	MayQuote, QuotesEmpty bool

	// The cases of a bit enum that have bits: groups that are printed in place of their
	// bits, the other cases that are printed, and those that are only parsed.
	Groups, Printed, Parsed []enum.Case
	// None is the case of a bit enum that has no bits, or nil.
	None *enum.Case
}

// Of plans the enums.
func Of(enums []*enum.Enum) []*Plan {
	plans := make([]*Plan, len(enums))
	for i, e := range enums {
		p := &Plan{Enum: e}
		p.QuotesEmpty = len(e.Cases) == 0 || slices.ContainsFunc(e.Cases, func(c enum.Case) bool { return !format.IsKeyword(c.Text) })
		p.MayQuote = !e.IsKeywordList && (e.IsBitEnum || p.QuotesEmpty)
		if e.IsBitEnum {
			p.orderBits()
		} else if e.HasExplicitValues() {
			p.findLargest()
		}
		plans[i] = p
	}
	return plans
}

func (p *Plan) findLargest() {
	for _, c := range p.Cases {
		p.Largest = max(p.Largest, c.Number)
	}
	if p.LargestType = "unsigned"; p.Largest > math.MaxUint32 {
		p.LargestType = "uint64_t"
	}
}

func (p *Plan) orderBits() {
	var named uint64
	for _, c := range p.Cases {
		if c.IsBit {
			named |= c.Number
		}
	}
	for _, c := range p.Cases {
		switch {
		case c.Number == 0:
			p.None = cmp.Or(p.None, &c)
		case p.PrintsPrimaryGroups && c.IsGroup:
			p.Groups = append(p.Groups, c)
		case p.PrintsPrimaryGroups && !c.IsBit && c.Number&^named == 0:
			p.Parsed = append(p.Parsed, c)
		default:
			p.Printed = append(p.Printed, c)
		}
	}
	slices.Reverse(p.Groups)
}
