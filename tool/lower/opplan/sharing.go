package opplan

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

// Sharing says which of the ops of one output get their accessors or builders from the same class.
// Each declaration and inline body is read in every file that includes them.
type Sharing struct {
	users map[string]int // of each set of accessors
	first map[string]string
}

// NewSharing counts the ops with the same operands and results.
func NewSharing(ops []*opdef.Op) *Sharing {
	s := &Sharing{users: map[string]int{}, first: map[string]string{}}
	for _, op := range ops {
		s.users[accessorKey(op)]++
	}
	return s
}

// accessorKey is "" for an op whose accessors depend on more than their places, or on its class.
func accessorKey(op *opdef.Op) string {
	var key strings.Builder
	for _, v := range slices.Concat(op.Operands, op.Results) {
		if v.Arity != ods.Single || NeedsClass(cxxsrc.Plain(v.Type.CppType)) {
			return ""
		}
		for _, part := range [...]string{v.Kind.String(), v.Name, v.Type.CppType} {
			key.WriteString(part + " ")
		}
	}
	if key.Len() == 0 {
		return ""
	}
	return key.String() + op.Namespace + strconv.FormatBool(op.InProperties() && len(op.Attributes)+len(op.Properties) == 0)
}

// Accessors gives the class name of the first op with the same operand and result accessors as this one,
// or "" if the op has its own. Ask for the ops in their order.
func (s *Sharing) Accessors(op *Op) string {
	key := accessorKey(op.Op)
	// A member of the class hides one that it takes over from a trait; one from another base would be ambiguous.
	isTaken := func(v *opdef.Var) bool { return op.HasInterfaceMethod(v.Getter(), v.Getter()+"Mutable") }
	if key == "" || s.users[key] < 2 || slices.ContainsFunc(op.Operands, isTaken) || slices.ContainsFunc(op.Results, isTaken) {
		return ""
	}
	return s.firstWith("accessors "+key, op)
}

// AdaptorOperands is Accessors for the operands of adaptors. Those that need the op's fields to find a group are the op's own.
func (s *Sharing) AdaptorOperands(op *Op) string {
	var key strings.Builder
	for _, v := range op.Operands {
		if op.Storage.OperandSizes != nil || v.Sizes != nil {
			return ""
		}
		key.WriteString(v.Name + " " + strconv.Itoa(int(v.Arity)) + " ")
	}
	return s.firstWith("adaptor "+key.String()+op.Namespace, op)
}

// Builders is Accessors for the collective builders.
func (s *Sharing) Builders(op *Op) string {
	var key []byte
	for _, b := range op.Builders {
		if b.IsCollective() {
			last := b.Params[len(b.Params)-1]
			key = append(key, byte(b.Kind), byte(b.Results), byte(len(b.Params)), byte(len(last.Default.Text)))
			key = strconv.AppendBool(key, b.Results == InferredTypes && op.Hooks.CompletesFields)
		}
	}
	if key == nil {
		return ""
	}
	return s.firstWith("builders "+string(key)+op.Namespace, op)
}

func (s *Sharing) firstWith(key string, op *Op) string {
	if s.first[key] == "" {
		s.first[key] = op.ClassName
	}
	return s.first[key]
}
