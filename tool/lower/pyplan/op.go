package pyplan

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
	"github.com/rules-ods/rules_ods/tool/ods/python"
)

// An Op is a class that builds and views an op, and a function that builds one and returns its results.
type Op struct {
	Def *opdef.Op
	// Adaptor is empty if there is none.
	Class, Adaptor, Function string
	Doc                      string
	// Params has the positional ones first. ParamOf finds them by their variables.
	Params  []*Param
	ParamOf map[*opdef.Var]*Param
	// With segments, the runtime takes one list item for each group and counts its values.
	HasOperandSegments, HasResultSegments bool
	ResultTypes                           ResultTypes
	// TakesResults is set if a parameter "results" overrides inferred types.
	TakesResults bool
	Accessors    []*Accessor
	Returns      Returns
	ReturnsHint  string
}

// ResultTypes says where a constructor gets the types of the results.
type ResultTypes uint8

// The sources of result types.
const (
	FromParams ResultTypes = iota
	FromFirstOperand
	FromFirstAttribute
	FromRuntime
)

// Returns says what an op's function returns.
type Returns uint8

// The values of a function.
const (
	TheOp Returns = iota
	OneResult
	OneHiddenResult // the class's "result" is an accessor of something else
	AllResults
	ByCount // the op, its result or its results
)

// A Param is a parameter of both the constructor and the function.
type Param struct {
	Name, FunctionName, Hint string
	// IsKeyword marks one that must be named, and is None by default.
	IsKeyword bool
	// Builder is the key under which the runtime may know how to make an attribute from
	// a plain value. It is empty for a unit attribute, which is made from a truth value.
	Builder string
	// Accepts is set for a native property, which the runtime cannot set. It has the
	// values that ask for what the op gets anyway.
	Accepts []string
}

// An Accessor is a property of an op's class.
type Accessor struct {
	Name, Hint string
	Var        *opdef.Var
	Access     Access
}

// Access says how an accessor finds its part.
type Access uint8

// The ways of access.
const (
	ByPosition Access = iota // at most one group of operands or results varies in size
	EqualShare               // all that vary have the same size
	BySegment                // an attribute has the sizes
	Required                 // an attribute
	Removable                // an optional attribute
	Flag                     // a unit attribute
	Region
	Regions
)

// InAdaptor reports whether the op's adaptor has the accessor too.
func (a *Accessor) InAdaptor() bool {
	return a.Var.Kind == opdef.OperandVar || a.Var.Kind == opdef.AttrVar
}

func isFlag(a *ods.Attr) bool { return a.StorageType == "::mlir::UnitAttr" }

func builderKey(profile *mlir.Profile, a python.Attr) string {
	if a.IsEnumAttr && profile.Has(mlir.PythonBuildersByDialect) {
		return a.Dialect + "." + a.DefName
	}
	return a.DefName
}

func (op *Op) plan(h *hinter) {
	def := op.Def
	if h.MLIR.Has(mlir.PythonDocstrings) {
		op.Doc = def.Description
	}
	op.HasOperandSegments, op.HasResultSegments = def.HasTrait(opdef.OperandSegments), def.HasTrait(opdef.ResultSegments)
	op.planResultTypes(h.MLIR)
	names, scope := op.nameVars()
	op.planParams(h, names, scope)
	op.planAccessors(h, names)
	switch {
	case def.Results.VariableLength() > 0:
		op.Returns = ByCount
	case len(def.Results) > 1:
		op.Returns = AllResults
	case len(def.Results) == 1:
		op.Returns = OneResult
		if slices.ContainsFunc(op.Accessors, func(a *Accessor) bool { return a.Name == "result" && a.Var != def.Results[0] }) {
			op.Returns = OneHiddenResult
		}
	}
	op.ReturnsHint = h.function(op)
}

func (op *Op) planResultTypes(profile *mlir.Profile) {
	def, mayOverride := op.Def, profile.Has(mlir.PythonResultsParameter)
	isFixed, runtimeInfers := def.Results.VariableLength() == 0, def.HasTrait(opdef.InferTypeInterface) && len(def.Regions) == 0
	switch {
	case runtimeInfers && !mayOverride:
		op.ResultTypes = FromRuntime
	case isFixed && def.HasTrait(opdef.SameOperandsAndResultType):
		op.ResultTypes = FromFirstOperand
	case isFixed && def.HasTrait(opdef.FirstAttrDerivedResultType):
		op.ResultTypes = FromFirstAttribute
	case runtimeInfers:
		op.ResultTypes = FromRuntime
	}
	op.TakesResults = mayOverride && op.ResultTypes != FromParams
}

// nameVars names the variables that have a name. Those whose own name will do have the first choice.
func (op *Op) nameVars() (names map[*opdef.Var]string, scope Names) {
	def := op.Def
	names, scope = map[*opdef.Var]string{}, Names{}
	vars := slices.Concat(def.Arguments, def.Results, def.Successors, def.Regions)
	for _, keepsName := range []bool{true, false} {
		for _, v := range vars {
			if name := unmangled(apiName(v.Name)); v.Name != "" && (name == v.Name) == keepsName {
				names[v] = scope.claim(name)
			}
		}
	}
	return names, scope
}

func (op *Op) planParams(h *hinter, names map[*opdef.Var]string, scope Names) {
	def := op.Def
	op.ParamOf = map[*opdef.Var]*Param{}
	var keyword []*Param
	add := func(v *opdef.Var, name, fallback string) {
		if name == "" {
			name = scope.claim(fallback)
		}
		p := &Param{Name: name, Hint: h.parameter(v)}
		if v.Kind == opdef.AttrVar && !isFlag(v.Attr) {
			p.Builder = builderKey(h.MLIR, h.Attrs[v.Attr])
		}
		if v.Kind == opdef.PropertyVar {
			p.Accepts = []string{"None"}
			if number := h.Defaults[v.Property]; number != "" {
				p.Accepts = append(p.Accepts, number)
			}
		}
		p.IsKeyword = v.Kind == opdef.AttrVar && (v.Attr.IsOptional || v.Attr.HasDefault()) || v.Kind == opdef.OperandVar && v.Arity == ods.Optional
		if op.ParamOf[v] = p; p.IsKeyword {
			p.Hint, keyword = optional(p.Hint), append(keyword, p)
		} else {
			op.Params = append(op.Params, p)
		}
	}
	for i, v := range def.Results {
		switch {
		case op.ResultTypes != FromParams:
		case len(def.Results) == 1:
			add(v, names[v], "result")
		default:
			add(v, names[v], "_gen_res_"+strconv.Itoa(i))
		}
	}
	for i, v := range def.Arguments {
		add(v, names[v], "_gen_arg_"+strconv.Itoa(i))
	}
	for i, v := range def.Successors {
		add(v, names[v], "_gen_successor_"+strconv.Itoa(i))
	}
	if def.Regions.VariableLength() > 0 {
		v := def.Regions[len(def.Regions)-1]
		initial := min(1, len(v.Name))
		add(v, "", identifier("num_"+strings.ToLower(v.Name[:initial])+v.Name[initial:]))
	}
	op.Params = append(op.Params, keyword...)

	common := func(name, hint string) {
		op.Params = append(op.Params, &Param{Name: name, Hint: h.with(mlir.PythonParameterHints, optional(hint)), IsKeyword: true})
	}
	if op.TakesResults {
		common("results", generic("_Sequence", irModule+"Type"))
	}
	common("loc", irModule+"Location")
	common("ip", irModule+"InsertionPoint")
	op.nameFunctionParams()
}

// nameFunctionParams lets the names that are in snake case already have the first choice.
func (op *Op) nameFunctionParams() {
	scope := Names{op.Class: true}
	for _, keepsName := range []bool{true, false} {
		for _, p := range op.Params {
			if name := snakeCase(p.Name); (name == p.Name) == keepsName {
				p.FunctionName = scope.claim(name)
			}
		}
	}
}

func (op *Op) planAccessors(h *hinter, names map[*opdef.Var]string) {
	def := op.Def
	for _, v := range slices.Concat(def.Operands, def.Attributes, def.Results, def.Regions) {
		if v.Name != "" {
			access := op.accessTo(v)
			op.Accessors = append(op.Accessors, &Accessor{Name: names[v], Hint: h.accessor(v, access), Var: v, Access: access})
		}
	}
}

// Siblings lists the operands or the results, whichever v is among.
func (op *Op) Siblings(v *opdef.Var) opdef.Vars {
	if v.Kind == opdef.ResultVar {
		return op.Def.Results
	}
	return op.Def.Operands
}

func (op *Op) accessTo(v *opdef.Var) Access {
	switch {
	case v.Kind == opdef.RegionVar && v.Arity.IsVariadic():
		return Regions
	case v.Kind == opdef.RegionVar:
		return Region
	case v.Kind == opdef.AttrVar && isFlag(v.Attr):
		return Flag
	case v.Kind == opdef.AttrVar && v.Attr.IsOptional:
		return Removable
	case v.Kind == opdef.AttrVar:
		return Required
	case op.Siblings(v).VariableLength() <= 1:
		return ByPosition
	case v.Kind == opdef.OperandVar && op.HasOperandSegments || v.Kind == opdef.ResultVar && op.HasResultSegments:
		return BySegment
	}
	return EqualShare
}
