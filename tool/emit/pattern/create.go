package pattern

import (
	"slices"
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/lower/opplan"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
	model "github.com/rules-ods/rules_ods/tool/ods/pattern"
)

// create writes what must come first, and returns the call that makes the op.
func (b *body) create(step *model.Create) string {
	op, separate := step.Op, step.Form == model.Separate
	args := []string{"rewriter", b.location(step.Location)}
	if !separate && len(op.Properties) > 0 {
		args = append(args, b.properties(step))
	}
	if step.Form == model.Typed {
		args = append(args, b.resultTypes(step)...)
	}
	for i, v := range op.Arguments {
		switch e := step.Args[i]; {
		case v.Arity.IsVariadic():
			args = append(args, b.operandList(e, separate))
		case v.Kind == opdef.OperandVar && separate:
			// As a plain Value, so that it finds the overload that any value would.
			value := b.newLocal("odsValue")
			b.w.Line("::mlir::Value ", value, " = ", b.expr(e), ";")
			args = append(args, value)
		case v.Kind != opdef.PropertyVar || separate:
			args = append(args, b.expr(e))
		}
	}
	callee := op.QualifiedName() + "::create"
	if !separate {
		callee = b.creator(op, step.Form)
	}
	return callee + "(" + strings.Join(args, ", ") + ")"
}

// operandList gives a variadic operand as a ValueRange or, for the user's
// builders, as a vector.
func (b *body) operandList(e model.Expr, asVector bool) string {
	isRange := e.Shape().IsValues() && e.Shape() != model.OneValue && e.Kind != model.NativeSymbol
	if isRange && (!asVector || e.Kind == model.ListSymbol) {
		return b.values(e)
	}
	return b.gather(b.newLocal("odsValues"), e)
}

func (b *body) properties(step *model.Create) string {
	local := b.newLocal("odsProperties")
	b.w.Line(step.Op.QualifiedName(), "::Properties ", local, ";")
	for i, v := range step.Op.Arguments {
		if v.Kind == opdef.PropertyVar {
			b.w.Line(local, ".set", v.Accessor, "(", b.expr(step.Args[i]), ");")
		}
	}
	return local
}

// resultTypes gives the types and, if the op stores it, the size of each group.
func (b *body) resultTypes(step *model.Create) []string {
	hasSizes := opplan.StorageOf(step.Op).ResultSizes != nil
	if len(step.Op.Results) == 0 {
		return []string{"::mlir::TypeRange()"}
	}
	if len(step.Types) == 1 && step.Types[0].OfValues && step.Types[0].Shape().IsValues() && !hasSizes {
		return []string{b.types(step.Types[0])}
	}
	list := b.newLocal("odsTypes")
	b.w.Line(b.support, "::Types ", list, ";")
	appends := make([]string, len(step.Types))
	for i, t := range step.Types {
		appends[i] = b.append(list, b.types(t))
	}
	if hasSizes {
		b.w.Line("const int ", list, "Sizes[] = {", strings.Join(appends, ", "), "};")
		return []string{list, list + "Sizes"}
	}
	for _, call := range appends {
		b.w.Line(call, ";")
	}
	return []string{list}
}

type creatorKey struct {
	op   *opdef.Op
	form model.CreateForm
}

// creator names the function that takes an op's operands and attributes one by one
// and calls its collective builder. The caller sets any other properties.
func (f *file) creator(op *opdef.Op, form model.CreateForm) string {
	name, written := f.creators[creatorKey{op, form}]
	if written {
		return name
	}
	name = f.support + "_create" + strconv.Itoa(len(f.creators))
	f.creators[creatorKey{op, form}] = name
	w, class := &f.helpers, op.QualifiedName()
	w.Block("LLVM_ATTRIBUTE_NOINLINE static "+class+" "+name+"("+creatorParams(op, form)+")", func() {
		switch {
		case !opplan.StorageOf(op).InProperties:
			w.Line("::llvm::SmallVector<::mlir::NamedAttribute, 4> odsFields;")
		case len(op.Properties) == 0:
			w.Line(class, "::Properties odsFields;")
		}
		for _, v := range op.Attributes {
			f.storeAttr(op, v, param(v))
		}
		args := f.collectOperands(op) + ", odsFields"
		if form == model.Typed {
			args = f.collectTypes(op) + ", " + args
		}
		w.Line("return ", class, "::create(rewriter, odsLoc, ", args, ");")
	})
	w.Line()
	return name
}

func param(v *opdef.Var) string { return "ods_" + v.Kind.String() + strconv.Itoa(v.Index) }

func creatorParams(op *opdef.Op, form model.CreateForm) string {
	params := "::mlir::PatternRewriter &rewriter, ::mlir::Location odsLoc"
	if len(op.Properties) > 0 {
		params += ", " + op.QualifiedName() + "::Properties &odsFields"
	}
	if form == model.Typed {
		params += ", ::mlir::TypeRange odsTypes"
		if opplan.StorageOf(op).ResultSizes != nil {
			params += ", const int *odsResultSizes"
		}
	}
	for _, v := range op.Arguments {
		switch {
		case v.Kind == opdef.AttrVar:
			params += ", ::mlir::Attribute " + param(v)
		case v.Arity.IsVariadic():
			params += ", ::mlir::ValueRange " + param(v)
		case v.Kind == opdef.OperandVar:
			params += ", ::mlir::Value " + param(v)
		}
	}
	return params
}

func (f *file) storeAttr(op *opdef.Op, v *opdef.Var, value string) {
	if field := "odsFields." + v.Member(); opplan.StorageOf(op).InProperties {
		f.helpers.Line(field, " = ::llvm::dyn_cast_if_present<decltype(", field, ")>(", value, ");")
	} else {
		f.helpers.Line("if (::mlir::Attribute odsAttr = ", value, ") odsFields.emplace_back(rewriter.getStringAttr(", cxx.Quote(v.Name), "), odsAttr);")
	}
}

func (f *file) storeSizes(op *opdef.Op, field *opdef.Var, sizes []string) {
	if list := "{" + strings.Join(sizes, ", ") + "}"; field.Kind == opdef.AttrVar {
		f.storeAttr(op, field, "rewriter.getDenseI32ArrayAttr("+list+")")
	} else {
		f.helpers.Line("odsFields.", field.Name, " = ", list, ";")
	}
}

// collectOperands returns all operands as something that converts to ArrayRef.
func (f *file) collectOperands(op *opdef.Op) string {
	w := &f.helpers
	parts := make([]string, len(op.Operands))
	if len(parts) > 0 && op.Operands.VariableLength() == 0 && opplan.StorageOf(op).OperandSizes == nil {
		for i, v := range op.Operands {
			parts[i] = param(v)
		}
		w.Line("::mlir::Value odsOperands[] = {", strings.Join(parts, ", "), "};")
		return "::llvm::ArrayRef<::mlir::Value>(odsOperands, " + strconv.Itoa(len(parts)) + ")"
	}
	w.Line(f.support, "::Values odsOperands;")
	for i, v := range op.Operands {
		if parts[i] = f.append("odsOperands", param(v)); v.Arity == ods.Optional {
			parts[i] = param(v) + " ? " + parts[i] + " : 0"
		}
	}
	if sizes := opplan.StorageOf(op).OperandSizes; sizes != nil {
		f.storeSizes(op, sizes, parts)
		return "odsOperands"
	}
	for _, part := range parts {
		w.Line("(void)(", part, ");")
	}
	return "odsOperands"
}

func (f *file) collectTypes(op *opdef.Op) string {
	if field := opplan.StorageOf(op).ResultSizes; field != nil {
		sizes := make([]string, len(op.Results))
		for i := range sizes {
			sizes[i] = "odsResultSizes[" + strconv.Itoa(i) + "]"
		}
		f.storeSizes(op, field, sizes)
	}
	isDefault := func(b *opplan.Builder) bool { return b.Kind >= opplan.AttrListBuilder }
	if slices.ContainsFunc(opplan.Of(op).Builders, isDefault) {
		return "odsTypes"
	}
	// The user's builder may take an ArrayRef.
	return f.support + "::Types(odsTypes.begin(), odsTypes.end())"
}
