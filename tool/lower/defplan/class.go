package defplan

import (
	"slices"

	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/attrtype"
	"github.com/rules-ods/rules_ods/tool/ods/interfaces"
	"github.com/rules-ods/rules_ods/tool/ods/trait"
)

// A Plan is the C++ of one attribute or type.
type Plan struct {
	*attrtype.Def
	// Storage is the class that holds the parameters, and TraitClasses the bases beyond MLIR's.
	Storage      string
	TraitClasses []string
	// HidesKey is set if the storage holds no attribute or type. MLIR then need not
	// make the code that walks and replaces them, which is a third of what a class costs.
	HidesKey bool
	// Arrays are the parameters whose elements the storage copies, and so must own.
	Arrays  []*attrtype.Parameter
	Methods []Method
	// MayJoinMnemonic is set if the dialect must call PrintAfter, and not Print.
	MayJoinMnemonic bool

	syntax *Syntax
}

// A Body says what a method does.
type Body uint8

// The bodies.
const (
	UsersBody Body = iota // the user defines it
	Inherited             // there is only a using-declaration, of Trait's method
	Get
	GetChecked
	CheckInvariants
	Verify
	Parse
	Print
	PrintAfter // is Print, given the text before it
	CallPrintAfter
	GetParameter
	GetAlias
)

// A Method is const unless it is static.
type Method struct {
	Body             Body
	IsStatic         bool
	ReturnType, Name string
	Params           []ods.Param

	Builder   *attrtype.Builder
	Parameter *attrtype.Parameter
	Trait     string
}

// Of plans the classes.
func Of(defs []*attrtype.Def) []*Plan {
	classes := make([]*Plan, len(defs))
	for i, d := range defs {
		c := &Plan{Def: d, Storage: "::mlir::" + d.Kind.Name + "Storage"}
		if len(d.Parameters) > 0 {
			c.Storage = ods.Qualify(d.StorageNamespace, d.StorageClass)
		}
		c.planStorage()
		c.MayJoinMnemonic = d.HasFormat && d.Dialect.MLIR.Has(mlir.NoLeadingSpace) && c.Syntax().MayJoinMnemonic
		c.addTraits()
		c.addBuilders()
		c.addVerifiers()
		c.addSyntax()
		c.addAccessors()
		c.addInterfaceMethods()
		classes[i] = c
	}
	return classes
}

// Syntax plans the format on first use, since declarations seldom need it.
func (c *Plan) Syntax() *Syntax {
	if c.syntax == nil {
		c.syntax = planSyntax(c.Def)
	}
	return c.syntax
}

func (c *Plan) addTraits() {
	add := func(class string) {
		if !slices.Contains(c.TraitClasses, class) {
			c.TraitClasses = append(c.TraitClasses, class)
		}
	}
	for _, t := range c.Traits {
		if t.Kind == trait.Native || t.Kind == trait.Interface {
			add(t.CppName)
		}
	}
	if c.HasMnemonicAlias {
		add("::mlir::OpAsm" + c.Kind.Short + "Interface::Trait")
	}
}

// add leaves the body to the user unless it is generated.
func (c *Plan) add(m Method, isGenerated bool) {
	if !isGenerated {
		m.Body = UsersBody
	}
	c.Methods = append(c.Methods, m)
}

func withEmitError(params []ods.Param) []ods.Param {
	return append([]ods.Param{{Type: "::llvm::function_ref<::mlir::InFlightDiagnostic()>", Name: "emitError"}}, params...)
}

func (c *Plan) addBuilders() {
	for _, b := range c.Builders {
		isGenerated := b.IsDefault || !b.Body.IsEmpty()
		c.add(Method{Body: Get, IsStatic: true, ReturnType: b.ReturnType, Name: "get", Params: b.Params, Builder: b}, isGenerated)
		if c.IsChecked() {
			c.add(Method{Body: GetChecked, IsStatic: true, ReturnType: b.ReturnType, Name: "getChecked", Params: withEmitError(b.Params), Builder: b}, isGenerated)
		}
	}
}

func (c *Plan) addVerifiers() {
	add := func(isWanted bool, body Body, name string) {
		if isWanted {
			c.add(Method{Body: body, IsStatic: true, ReturnType: "::llvm::LogicalResult", Name: name, Params: withEmitError(c.Params())}, true)
		}
	}
	add(len(c.Invariants) > 0, CheckInvariants, "verifyInvariantsImpl")
	add(c.HasVerifier, UsersBody, "verify")
	add(c.IsChecked(), Verify, "verifyInvariants")
}

func (c *Plan) addSyntax() {
	if !c.HasSyntax() {
		return
	}
	params := []ods.Param{{Type: "::mlir::AsmParser &", Name: "odsParser"}}
	if c.Kind == attrtype.Attribute {
		params = append(params, ods.Param{Type: "::mlir::Type", Name: "odsType"})
	}
	c.add(Method{Body: Parse, IsStatic: true, ReturnType: "::mlir::" + c.Kind.Name, Name: "parse", Params: params}, c.HasFormat)
	printer, body := ods.Param{Type: "::mlir::AsmPrinter &", Name: "odsPrinter"}, Print
	if c.MayJoinMnemonic {
		c.add(Method{Body: PrintAfter, ReturnType: "void", Name: "odsPrintAfter", Params: []ods.Param{printer, {Type: "const char *", Name: "odsBefore"}}}, true)
		body = CallPrintAfter
	}
	c.add(Method{Body: body, ReturnType: "void", Name: "print", Params: []ods.Param{printer}}, c.HasFormat)
}

func (c *Plan) addAccessors() {
	if c.HasAccessors {
		for _, p := range c.Parameters {
			c.add(Method{Body: GetParameter, ReturnType: p.AccessorType, Name: p.Getter, Parameter: p}, c.GenerateStorage)
		}
	}
	if c.HasMnemonicAlias {
		c.add(Method{Body: GetAlias, ReturnType: "::mlir::OpAsmAliasResult", Name: "getAlias", Params: []ods.Param{{Type: "::llvm::raw_ostream &", Name: "os"}}}, true)
	}
}

// addInterfaceMethods declares what DeclareInterfaceMethods asks for and the class
// does not have already, as an accessor for example.
func (c *Plan) addInterfaceMethods() {
	for _, t := range c.Traits {
		for i, m := range t.Inherited {
			isRepeat := slices.ContainsFunc(t.Inherited[:i], func(other *interfaces.Method) bool { return other.Name == m.Name })
			if !isRepeat && c.Dialect.MLIR.Has(mlir.TraitUsingDeclarations) {
				c.add(Method{Body: Inherited, Name: m.Name, Trait: t.CppName}, true)
			}
		}
		for _, m := range t.Declared {
			if !slices.ContainsFunc(c.Methods, func(old Method) bool {
				return old.Body != Inherited && old.Name == m.Name && ods.Covers(old.Params, m.Params)
			}) {
				c.add(Method{IsStatic: m.IsStatic, ReturnType: m.ReturnType, Name: m.Name, Params: m.Params}, false)
			}
		}
	}
}
