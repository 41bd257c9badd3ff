package syntax

import (
	"math"
	"slices"
	"strings"
)

// Operator is a bang operator.
type Operator uint8

// The bang operators, in the order of their names.
const (
	OpAdd Operator = iota
	OpAnd
	OpCast
	OpCon
	OpCond
	OpDag
	OpDiv
	OpEmpty
	OpEq
	OpExists
	OpFilter
	OpFind
	OpFoldl
	OpForeach
	OpGe
	OpGetDagArg
	OpGetDagName
	OpGetDagOp
	OpGetDagOpName
	OpGt
	OpHead
	OpIf
	OpInitialized
	OpInstances
	OpInterleave
	OpIsA
	OpLe
	OpListConcat
	OpListFlatten
	OpListRemove
	OpListSplat
	OpLogTwo
	OpLt
	OpMatch
	OpMul
	OpNe
	OpNot
	OpOr
	OpRange
	OpRepr
	OpSetDagArg
	OpSetDagName
	OpSetDagOp
	OpSetDagOpName
	OpShl
	OpSize
	OpSort
	OpSra
	OpSrl
	OpStrConcat
	OpSub
	OpSubst
	OpSubstr
	OpSwitch
	OpTail
	OpToLower
	OpToUpper
	OpXor

	// OperatorCount is one more than the last Operator.
	OperatorCount
)

// typeRule says whether an operator takes a <type>.
type typeRule uint8

const (
	noType typeRule = iota
	optionalType
	requiredType
)

const many = math.MaxInt32

type operatorForm struct {
	name     string
	min, max int32 // operands
	typeRule typeRule
}

var operators = [OperatorCount]operatorForm{
	OpAdd:          {"!add", 2, many, noType},
	OpAnd:          {"!and", 2, many, noType},
	OpCast:         {"!cast", 1, 1, requiredType},
	OpCon:          {"!con", 2, many, noType},
	OpCond:         {"!cond", 2, many, noType},
	OpDag:          {"!dag", 3, 3, noType},
	OpDiv:          {"!div", 2, 2, noType},
	OpEmpty:        {"!empty", 1, 1, noType},
	OpEq:           {"!eq", 2, 2, noType},
	OpExists:       {"!exists", 1, 1, requiredType},
	OpFilter:       {"!filter", 3, 3, noType},
	OpFind:         {"!find", 2, 3, noType},
	OpFoldl:        {"!foldl", 5, 5, noType},
	OpForeach:      {"!foreach", 3, 3, noType},
	OpGe:           {"!ge", 2, 2, noType},
	OpGetDagArg:    {"!getdagarg", 2, 2, requiredType},
	OpGetDagName:   {"!getdagname", 2, 2, noType},
	OpGetDagOp:     {"!getdagop", 1, 1, optionalType},
	OpGetDagOpName: {"!getdagopname", 1, 1, noType},
	OpGt:           {"!gt", 2, 2, noType},
	OpHead:         {"!head", 1, 1, noType},
	OpIf:           {"!if", 3, 3, noType},
	OpInitialized:  {"!initialized", 1, 1, noType},
	OpInstances:    {"!instances", 0, 1, requiredType},
	OpInterleave:   {"!interleave", 2, 2, noType},
	OpIsA:          {"!isa", 1, 1, requiredType},
	OpLe:           {"!le", 2, 2, noType},
	OpListConcat:   {"!listconcat", 2, many, noType},
	OpListFlatten:  {"!listflatten", 1, 1, noType},
	OpListRemove:   {"!listremove", 2, 2, noType},
	OpListSplat:    {"!listsplat", 2, 2, noType},
	OpLogTwo:       {"!logtwo", 1, 1, noType},
	OpLt:           {"!lt", 2, 2, noType},
	OpMatch:        {"!match", 2, 2, noType},
	OpMul:          {"!mul", 2, many, noType},
	OpNe:           {"!ne", 2, 2, noType},
	OpNot:          {"!not", 1, 1, noType},
	OpOr:           {"!or", 2, many, noType},
	OpRange:        {"!range", 1, 3, noType},
	OpRepr:         {"!repr", 1, 1, noType},
	OpSetDagArg:    {"!setdagarg", 3, 3, noType},
	OpSetDagName:   {"!setdagname", 3, 3, noType},
	OpSetDagOp:     {"!setdagop", 2, 2, noType},
	OpSetDagOpName: {"!setdagopname", 2, 2, noType},
	OpShl:          {"!shl", 2, 2, noType},
	OpSize:         {"!size", 1, 1, noType},
	OpSort:         {"!sort", 3, 3, noType},
	OpSra:          {"!sra", 2, 2, noType},
	OpSrl:          {"!srl", 2, 2, noType},
	OpStrConcat:    {"!strconcat", 2, many, noType},
	OpSub:          {"!sub", 2, 2, noType},
	OpSubst:        {"!subst", 3, 3, noType},
	OpSubstr:       {"!substr", 2, 3, noType},
	OpSwitch:       {"!switch", 4, many, noType},
	OpTail:         {"!tail", 1, 1, noType},
	OpToLower:      {"!tolower", 1, 1, noType},
	OpToUpper:      {"!toupper", 1, 1, noType},
	OpXor:          {"!xor", 2, many, noType},
}

// String returns the operator as it is written, with its "!".
func (op Operator) String() string { return operators[op].name }

func lookupOperator(name string) (Operator, bool) {
	i, ok := slices.BinarySearchFunc(operators[:], name, func(form operatorForm, name string) int {
		return strings.Compare(form.name, name)
	})
	return Operator(i), ok
}

func operatorNames() []string {
	names := make([]string, len(operators))
	for i, form := range operators {
		names[i] = form.name
	}
	return names
}
