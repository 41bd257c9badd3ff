package ods

import (
	"cmp"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/mlir"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// A Dialect is a record of class Dialect.
type Dialect struct {
	Name, Namespace, ClassName string
	Summary, Description       string
	DependentDialects          []string
	DiscardableAttrs           []Param
	ExtraDeclaration           cxxsrc.Snippet
	MLIR                       *mlir.Profile

	HasCanonicalizer, HasConstantMaterializer, HasNonDefaultDestructor        bool
	HasOperationAttrVerify, HasRegionArgAttrVerify, HasRegionResultAttrVerify bool
	HasOperationInterfaceFallback                                             bool
	UseDefaultAttributePrinterParser, UseDefaultTypePrinterParser             bool
	IsExtensible, UsePropertiesForAttributes                                  bool
	HasStrictFormats, RegistersOps, HasInitializer                            bool
}

// RegistrationFunction names the function that registers the dialect's ops. The name, if any, stands for the dialect's class.
func (d *Dialect) RegistrationFunction(name string) string {
	return "register" + cmp.Or(name, d.ClassName) + "Operations"
}

// QualifiedName is the dialect's class with its namespace.
func (d *Dialect) QualifiedName() string { return Qualify(d.Namespace, d.ClassName) }

// Dialect reads a record of class Dialect.
func (m *Model) Dialect(rec *tablegen.Record) *Dialect { return m.dialects.get(rec, m.readDialect) }

func (m *Model) readDialect(rec *tablegen.Record) *Dialect {
	defer m.About("dialect", rec).End()
	m.CheckNamespace(rec)
	return &Dialect{
		Name:                             m.RequiredString(rec, "name"),
		Namespace:                        String(rec, "cppNamespace"),
		ClassName:                        strings.ReplaceAll(rec.Name(), "_", ""),
		Summary:                          String(rec, "summary"),
		Description:                      String(rec, "description"),
		DependentDialects:                Strings(rec, "dependentDialects"),
		DiscardableAttrs:                 m.discardableAttrs(rec),
		ExtraDeclaration:                 m.Snippet(rec, "extraClassDeclaration"),
		MLIR:                             m.MLIR,
		HasCanonicalizer:                 Bool(rec, "hasCanonicalizer"),
		HasConstantMaterializer:          Bool(rec, "hasConstantMaterializer"),
		HasNonDefaultDestructor:          Bool(rec, "hasNonDefaultDestructor"),
		HasOperationAttrVerify:           Bool(rec, "hasOperationAttrVerify"),
		HasRegionArgAttrVerify:           Bool(rec, "hasRegionArgAttrVerify"),
		HasRegionResultAttrVerify:        Bool(rec, "hasRegionResultAttrVerify"),
		HasOperationInterfaceFallback:    Bool(rec, "hasOperationInterfaceFallback"),
		UseDefaultAttributePrinterParser: Bool(rec, "useDefaultAttributePrinterParser"),
		UseDefaultTypePrinterParser:      Bool(rec, "useDefaultTypePrinterParser"),
		IsExtensible:                     Bool(rec, "isExtensible"),
		UsePropertiesForAttributes:       Bool(rec, "usePropertiesForAttributes"),
		HasStrictFormats:                 m.NewerBit(mlir.StrictFormats, rec, "useStrictPropertiesInAssemblyFormat"),
		RegistersOps:                     m.NewerBit(mlir.DialectsRegisterOps, rec, "useDefaultOperationRegistration"),
		HasInitializer:                   !m.MLIR.Has(mlir.OptionalInitializer) || m.NewerBit(mlir.OptionalInitializer, rec, "hasInitializer"),
	}
}

func (m *Model) discardableAttrs(rec *tablegen.Record) []Param {
	return m.typedNames(rec, "discardableAttrs", func(name string, pos diag.Pos) {
		if name == "" {
			m.Report.Errorf(pos, "this attribute needs a name")
		}
	})
}

// SelectDialect picks from the candidates the one that -dialect names, or the
// only one if name is empty. It returns nil if there are none, and after an error.
func (m *Model) SelectDialect(candidates []*tablegen.Record, name string) *Dialect {
	if len(candidates) == 0 {
		return nil
	}
	var names []string
	for _, rec := range candidates {
		names = append(names, String(rec, "name"))
		if name == String(rec, "name") || name == "" && len(candidates) == 1 {
			return m.Dialect(rec)
		}
	}
	pos, choices := candidates[len(candidates)-1].Pos(), strings.Join(names, ", ")
	if name == "" {
		m.Report.Errorf(pos, "several dialects are defined (%s); choose one with -dialect", choices)
	} else {
		m.Report.Errorf(pos, "-dialect=%s names none of the dialects defined (%s)%s", name, choices, diag.DidYouMean(name, names))
	}
	return nil
}
