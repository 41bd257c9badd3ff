package opplan

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

// BuilderKind says how a builder takes an op's arguments.
type BuilderKind uint8

// The kinds of builder.
const (
	CustomBuilder     BuilderKind = iota
	SeparateBuilder               // a parameter for each argument
	UnwrappedBuilder              // the same, with plain values for attributes
	AttrListBuilder               // all operands, and all attributes
	PropertiesBuilder             // all operands, the Properties, and discardable attributes
)

// ResultTypes says where a builder gets the result types from.
type ResultTypes uint8

// The sources of result types.
const (
	SeparateTypes ResultTypes = iota
	CollectiveTypes
	InferredTypes
	FirstOperandType
	FirstAttrType
)

// A Builder is one overload of an op's build and create.
type Builder struct {
	Kind    BuilderKind
	Results ResultTypes
	// The parameters of a default builder are the result types, the arguments, the
	// successors and the number of regions.
	opdef.Builder
}

// IsCollective reports whether the builder takes all operands as one list. Its parameters are then much the same for all ops.
func (b *Builder) IsCollective() bool { return b.Kind >= AttrListBuilder }

// Splits reports whether the builder sorts its list of attributes into properties and discardable ones. Such a builder is deprecated.
func (op *Op) Splits(b *Builder) bool {
	return b.Kind == AttrListBuilder && op.Storage.HasStruct() && op.Dialect.MLIR.Has(mlir.SplitBuilders)
}

// listBuilders works out the overload set.
func (op *Op) listBuilders() {
	for _, b := range op.CustomBuilders {
		op.addBuilder(&Builder{Builder: b})
	}
	if op.HasDefaultBuilders {
		op.addDefaultBuilders()
		op.separateOverloads()
	}
}

// addBuilder keeps the overloads unambiguous: of two where one takes every call
// of the other, that one stays. It reports whether b did.
func (op *Op) addBuilder(b *Builder) bool {
	if slices.ContainsFunc(op.Builders, func(old *Builder) bool { return ods.Covers(old.Params, b.Params) }) {
		return false
	}
	op.Builders = slices.DeleteFunc(op.Builders, func(old *Builder) bool { return ods.Covers(b.Params, old.Params) })
	op.Builders = append(op.Builders, b)
	return true
}

// separateOverloads leaves a call that two builders would take, by their different
// default arguments, to the first. It would not compile otherwise.
func (op *Op) separateOverloads() {
	for i, b := range op.Builders {
		for _, first := range op.Builders[:i] {
			for n := 0; b.Kind != CustomBuilder && n < min(len(first.Params), len(b.Params)); n++ {
				if !first.Params[n].Default.IsEmpty() && !b.Params[n].Default.IsEmpty() && (n == 0 || b.Params[n-1].Default.IsEmpty()) {
					b.Params = slices.Clone(b.Params)
					b.Params[n].Default = cxxsrc.Snippet{}
				}
				if first.Params[n].Type != b.Params[n].Type {
					break
				}
			}
		}
	}
}

func (op *Op) addDefaultBuilders() {
	separate := []BuilderKind{SeparateBuilder}
	if slices.ContainsFunc(op.Attributes, canWrap) {
		separate = append(separate, UnwrappedBuilder)
	}
	collective := []BuilderKind{AttrListBuilder}
	if op.Storage.InProperties {
		collective = append(collective, PropertiesBuilder)
	}
	var arguments [PropertiesBuilder + 1][]ods.Param
	for _, kind := range slices.Concat(separate, collective) {
		arguments[kind] = op.argumentParams(kind)
	}
	types := [...][]ods.Param{op.separateTypeParams(), {{Type: "::mlir::TypeRange", Name: "resultTypes"}}}
	add := func(kind BuilderKind, results ResultTypes) bool {
		params := arguments[kind]
		if results <= CollectiveTypes {
			params = slices.Concat(types[results], params)
		}
		renameUnusable(params)
		return op.addBuilder(&Builder{Kind: kind, Results: results, Builder: opdef.Builder{Params: params}})
	}

	infers := op.HasTrait(opdef.InferTypeInterface)
	for _, kind := range separate {
		add(kind, SeparateTypes)
		if infers {
			add(kind, InferredTypes)
		}
		add(kind, CollectiveTypes)
	}
	for _, kind := range collective {
		if add(kind, CollectiveTypes) && infers && len(op.Successors) == 0 {
			add(kind, InferredTypes)
		}
	}
	if op.Results.VariableLength() > 0 {
		return
	}
	if op.HasTrait(opdef.SameOperandsAndResultType) && len(op.Operands) > 0 {
		for _, kind := range slices.Concat(separate, collective) {
			add(kind, FirstOperandType)
		}
	}
	if op.HasTrait(opdef.FirstAttrDerivedResultType) {
		for _, kind := range collective {
			op.addBuilder(&Builder{Kind: kind, Results: FirstAttrType, Builder: opdef.Builder{Params: collectiveParams(kind, false)}})
		}
	}
}

// renameUnusable gives other names to parameters that C++ would refuse, or that
// could be the generator's own.
func renameUnusable(params []ods.Param) {
	for i := range params {
		name := params[i].Name
		if name == "" || cxxsrc.IsKeyword(name) || strings.HasPrefix(name, "ods") ||
			slices.ContainsFunc(params[:i], func(p ods.Param) bool { return p.Name == name }) {
			params[i].Name = "odsArg" + strconv.Itoa(i)
		}
	}
}

func (op *Op) separateTypeParams() []ods.Param {
	params := make([]ods.Param, len(op.Results))
	for i, v := range op.Results {
		params[i] = ods.Param{Type: "::mlir::Type", Name: v.Name}
		if v.Arity == ods.Variadic {
			params[i].Type = "::mlir::TypeRange"
		}
	}
	return params
}

// AttrListType is that of the attributes in a collective builder.
const AttrListType = "::llvm::ArrayRef<::mlir::NamedAttribute>"

func collectiveParams(kind BuilderKind, countsRegions bool) []ods.Param {
	params := append(make([]ods.Param, 0, 3), ods.Param{Type: "::mlir::ValueRange", Name: "operands"})
	attributes := ods.Param{Type: AttrListType, Name: "attributes"}
	if kind == PropertiesBuilder {
		params = append(params, ods.Param{Type: "const Properties &", Name: "properties"})
		attributes.Name = "discardableAttributes"
	}
	if countsRegions {
		return append(params, attributes, ods.Param{Type: "unsigned", Name: "numRegions"})
	}
	attributes.Default = cxxsrc.Plain("{}")
	return append(params, attributes)
}

// argumentParams lists the parameters after the result types.
func (op *Op) argumentParams(kind BuilderKind) []ods.Param {
	countsRegions := op.Regions.VariableLength() > 0
	if kind >= AttrListBuilder {
		return collectiveParams(kind, countsRegions)
	}
	firstDefault := len(op.Arguments)
	if len(op.Successors) == 0 && !countsRegions {
		firstDefault = op.firstDefaultArgument(kind)
	}
	params := make([]ods.Param, 0, len(op.Arguments))
	for i, v := range op.Arguments {
		if !v.IsSizes {
			param := argumentParam(v, kind)
			if i < firstDefault {
				param.Default = cxxsrc.Snippet{}
			}
			params = append(params, param)
		}
	}
	for _, v := range op.Successors {
		if v.Arity == ods.Variadic {
			params = append(params, ods.Param{Type: "::mlir::BlockRange", Name: v.Name})
		} else {
			params = append(params, ods.Param{Type: "::mlir::Block *", Name: v.Name})
		}
	}
	if countsRegions {
		params = append(params, ods.Param{Type: "unsigned", Name: op.Regions[len(op.Regions)-1].Name + "Count"})
	}
	return params
}

func argumentParam(v *opdef.Var, kind BuilderKind) ods.Param {
	expand := func(value cxxsrc.Snippet) cxxsrc.Snippet { return value.Expand("_builder", "odsBuilder").Of(v.Name) }
	switch {
	case v.Kind == opdef.OperandVar:
		types := [...]string{"::mlir::Value", "::mlir::Value", "::mlir::ValueRange", "::llvm::ArrayRef<::mlir::ValueRange>"}
		return ods.Param{Type: types[v.Arity], Name: v.Name}
	case v.Kind == opdef.PropertyVar:
		return ods.Param{Type: v.Property.InterfaceType, Name: v.Name, Default: expand(v.Property.DefaultValue)}
	case kind == UnwrappedBuilder && v.Attr.CanWrap():
		return ods.Param{Type: v.Attr.ReturnType, Name: v.Name, Default: expand(v.Attr.DefaultValue)}
	}
	return ods.Param{Type: v.Attr.StorageType, Name: v.Name, Default: cxxsrc.Plain("nullptr")}
}

// firstDefaultArgument finds where the run of arguments starts that a caller may
// leave out.
func (op *Op) firstDefaultArgument(kind BuilderKind) int {
	first, firstAttr := len(op.Arguments), -1
	for ; first > 0 && canBeLeftOut(op.Arguments[first-1]); first-- {
		if op.Arguments[first-1].Kind == opdef.AttrVar {
			firstAttr = first - 1
		}
	}
	if firstAttr < 0 {
		return first
	}
	// The wrapped and the unwrapped overload must differ in what a caller has to pass.
	wraps := canWrap(op.Arguments[firstAttr])
	differ := slices.ContainsFunc(op.Arguments[:firstAttr], func(v *opdef.Var) bool { return canWrap(v) && !v.Attr.HasDefault() })
	if kind == UnwrappedBuilder && !wraps || kind == SeparateBuilder && wraps && !differ {
		return firstAttr + 1
	}
	return first
}

func canWrap(v *opdef.Var) bool { return v.Attr != nil && v.Attr.CanWrap() }

func canBeLeftOut(v *opdef.Var) bool {
	switch v.Kind {
	case opdef.PropertyVar:
		return !v.Property.DefaultValue.IsEmpty()
	case opdef.AttrVar:
		// Neither can be made from a bare number.
		return v.Attr.HasDefault() && v.Attr.ReturnType != "::llvm::APInt" && v.Attr.ReturnType != "::llvm::APFloat"
	default:
		return false
	}
}
