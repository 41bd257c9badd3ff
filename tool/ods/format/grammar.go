package format

import "iter"

// StepKind tells the forms of Step apart.
type StepKind uint8

// The forms of Step.
const (
	TextStep   StepKind = iota // one literal or value
	ChoiceStep                 // the next step, or else Target
	JumpStep                   // Target
	EndStep                    // whatever comes after the format
)

// A Step is one instruction of a grammar. Of says what it stands for.
type Step[T any] struct {
	Kind StepKind
	// First is empty where only the user's code knows the text.
	First  First
	Target int
	Of     T
}

// A Grammar is the text that a format can print, as a program. It is the one place
// that says what can come next, for ops, attributes and types.
type Grammar[T any] []Step[T]

// Text adds a literal or value, and gives its index.
func (g *Grammar[T]) Text(first First, of T) int { return g.Add(Step[T]{First: first, Of: of}) }

// Add adds a step, and gives its index.
func (g *Grammar[T]) Add(step Step[T]) int {
	*g = append(*g, step)
	return len(*g) - 1
}

// Choose adds the steps of then, or those of otherwise, which may be nil. It gives the index of the choice.
func (g *Grammar[T]) Choose(of T, then, otherwise func()) int {
	choice := g.Add(Step[T]{Kind: ChoiceStep, Of: of})
	then()
	(*g)[choice].Target = len(*g)
	if otherwise != nil {
		jump := g.Add(Step[T]{Kind: JumpStep})
		(*g)[choice].Target++
		otherwise()
		(*g)[jump].Target = len(*g)
	}
	return choice
}

// Repeat adds the steps of body, any number of times. It gives the index of the choice.
func (g *Grammar[T]) Repeat(of T, body func()) int {
	choice := len(*g)
	return g.Choose(of, func() {
		body()
		g.Add(Step[T]{Kind: JumpStep, Target: choice})
	}, nil)
}

// Next yields the index of each text step, and of the end, that can come first
// from a step on, in the order in which a parser tries them.
func (g Grammar[T]) Next(at int) iter.Seq[int] {
	return func(yield func(int) bool) {
		seen := append(make([]bool, 0, 64), make([]bool, len(g))...)
		for stack := append(make([]int, 0, 8), at); len(stack) > 0; {
			at, stack = stack[len(stack)-1], stack[:len(stack)-1]
			if seen[at] {
				continue
			}
			switch seen[at] = true; g[at].Kind {
			case ChoiceStep:
				stack = append(stack, g[at].Target, at+1)
			case JumpStep:
				stack = append(stack, g[at].Target)
			default:
				if !yield(at) {
					return
				}
			}
		}
	}
}

// CanStart reports whether the text from a step on can start with a token of first.
func (g Grammar[T]) CanStart(at int, first First) bool {
	for next := range g.Next(at) {
		if g[next].First.Overlaps(first) {
			return true
		}
	}
	return false
}
