// Package includes lists the headers that an output includes itself, as those of LLVM's main do.
// C++ that was written for such an output may include none of them.
package includes

import (
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/attrtype"
	"github.com/rules-ods/rules_ods/tool/ods/enum"
	"github.com/rules-ods/rules_ods/tool/ods/interfaces"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// A List collects headers.
type List struct {
	model   *ods.Model
	headers []string
}

// Of returns, sorted, the headers that collect finds for a subject. There are none on an MLIR whose outputs include nothing.
func Of[T any](m *ods.Model, collect func(*List, T), subject T) []string {
	if !m.MLIR.Has(mlir.OutputsIncludeHeaders) {
		return nil
	}
	l := &List{model: m}
	collect(l, subject)
	slices.Sort(l.headers)
	return slices.Compact(l.headers)
}

func (l *List) add(isNeeded bool, headers ...string) {
	if isNeeded {
		l.headers = append(l.headers, headers...)
	}
}

func (l *List) addThoseOf(rec *tablegen.Record) {
	if rec == nil || !ods.Has(rec, mlir.IncludesField) {
		return
	}
	for _, header := range ods.Strings(rec, mlir.IncludesField) {
		if fault := faultOf(header); fault != "" {
			l.model.Report.Errorf(rec.FieldPos(mlir.IncludesField), "cannot emit '#include' for header %q: header must not contain %s", header, fault)
		}
		l.add(true, header)
	}
}

// faultOf finds what could end the directive early.
func faultOf(header string) string {
	switch {
	case strings.Contains(header, `"`):
		return `'"'`
	case strings.Contains(header, `\`):
		return `'\'`
	case strings.Contains(header, "/*"), strings.Contains(header, "//"):
		return "a comment"
	case strings.ContainsFunc(header, func(c rune) bool { return c < ' ' || c > '~' }):
		return "non-printable characters"
	}
	return ""
}

// DialectDeclarations takes a dialect, or nil.
func DialectDeclarations(l *List, d *ods.Dialect) {
	if d != nil {
		l.add(true, "mlir/IR/Dialect.h")
		l.add(d.IsExtensible, "mlir/IR/ExtensibleDialect.h")
		l.add(len(d.DiscardableAttrs) > 0, "mlir/IR/BuiltinAttributes.h", "mlir/IR/Operation.h")
	}
}

// DialectDefinitions takes a dialect, or nil.
func DialectDefinitions(l *List, d *ods.Dialect) {
	l.add(d != nil && len(d.DependentDialects) > 0, "mlir/IR/MLIRContext.h")
}

// OpDeclarations has the headers of what the ops name, and of the traits that ODS adds to them.
func OpDeclarations(l *List, ops []*opdef.Op) {
	for _, op := range ops {
		l.add(true, "mlir/IR/OpDefinition.h")
		l.add(len(op.Attributes)+len(op.Properties) > 0 || op.HasTrait(opdef.OperandSegments) || op.HasTrait(opdef.ResultSegments), "mlir/Bytecode/BytecodeOpInterface.h")
		l.add(len(op.DerivedAttributes) > 0, "mlir/IR/Builders.h", "mlir/Interfaces/DerivedAttributeOpInterface.h")
		l.add(len(op.Results) > 1, "mlir/IR/Builders.h", "mlir/IR/OpImplementation.h")
		for _, t := range op.Traits {
			l.addThoseOf(t.Record)
		}
		for _, v := range slices.Concat(op.Arguments, op.Results, op.DerivedAttributes) {
			l.add(v.Attr != nil && v.Attr.HasDefault(), "mlir/IR/Builders.h")
			l.addThoseOf(v.Constraint.Record)
		}
		for _, set := range op.Effects {
			for _, effect := range set.Effects {
				l.addThoseOf(effect.Record)
			}
		}
	}
}

// OpDefinitions has those that the declarations lack, as have the other lists of definitions.
func OpDefinitions(l *List, ops []*opdef.Op) {
	for _, op := range ops {
		l.add(true, "mlir/IR/Builders.h", "mlir/IR/BuiltinAttributes.h", "mlir/IR/BuiltinTypes.h", "mlir/IR/OpImplementation.h")
		l.add(op.HasCanonicalizeMethod && !op.HasCanonicalizer, "mlir/IR/PatternMatch.h")
	}
}

// DefDeclarations is for attributes and types.
func DefDeclarations(l *List, defs []*attrtype.Def) {
	for _, d := range defs {
		l.add(true, "mlir/IR/"+d.Kind.Name+"s.h")
		l.add(d.HasMnemonicAlias, "mlir/IR/Builtin"+d.Kind.Name+"Interfaces.h")
		for _, t := range d.Traits {
			l.addThoseOf(t.Record)
		}
		for _, p := range d.Parameters {
			l.addThoseOf(p.Record)
		}
	}
}

// DefDefinitions is for attributes and types.
func DefDefinitions(l *List, defs []*attrtype.Def) {
	l.add(len(defs) > 0, "llvm/ADT/TypeSwitch.h", "mlir/IR/Builders.h", "mlir/IR/DialectImplementation.h", "mlir/IR/OpImplementation.h")
}

// EnumDeclarations also has what odsgen's own parser of enums needs.
func EnumDeclarations(l *List, enums []*enum.Enum) {
	for _, e := range enums {
		l.add(true, "llvm/ADT/DenseMapInfo.h", "llvm/ADT/StringRef.h")
		l.add(e.HasSyntax, "llvm/ADT/SmallVector.h", "llvm/Support/raw_ostream.h", "mlir/Support/LLVM.h")
		l.add(e.HasSyntax && e.IsBitEnum, "llvm/ADT/bit.h")
		l.add(e.AttrClass != nil, "mlir/IR/BuiltinAttributes.h")
	}
}

// EnumDefinitions takes the enums from enum.All.
func EnumDefinitions(l *List, enums []*enum.Enum) {
	for _, e := range enums {
		l.add(true, "llvm/ADT/StringSwitch.h")
		l.add(e.IsBitEnum, "llvm/ADT/SmallVector.h", "llvm/ADT/StringExtras.h")
		l.add(e.HasSyntax, "mlir/IR/OpImplementation.h")
		l.add(e.AttrClass != nil, "mlir/IR/BuiltinTypes.h")
	}
}

// InterfaceDeclarations has the headers of the bases of the interfaces, and not their own.
func InterfaceDeclarations(l *List, classes []*interfaces.Definition) {
	headers := map[interfaces.Kind]string{
		interfaces.OpInterface: "OpDefinition.h", interfaces.AttrInterface: "Attributes.h", interfaces.TypeInterface: "Types.h", interfaces.DialectInterface: "DialectInterface.h",
	}
	for _, class := range classes {
		l.add(true, "mlir/IR/"+headers[class.Kind])
		for _, base := range class.Bases {
			l.addThoseOf(base.Record())
		}
	}
}

// Bytecode takes whether there are any readers and writers.
func Bytecode(l *List, hasAny bool) {
	l.add(hasAny, "llvm/ADT/TypeSwitch.h", "mlir/Bytecode/BytecodeImplementation.h")
}
