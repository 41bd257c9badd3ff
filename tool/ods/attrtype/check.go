package attrtype

import (
	"github.com/rules-ods/rules_ods/tool/diag"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/format"
	"github.com/rules-ods/rules_ods/tool/ods/interfaces"
	"github.com/rules-ods/rules_ods/tool/ods/trait"
)

// check finds the fields of a definition that do not go together.
func (r *reader) check(d *Def) {
	rec := d.record
	r.CheckIdentifier(d.ClassName, "a class", rec.Pos())
	trait.CheckInterfaceKinds(r.Model, rec, d.Traits, interfaces.Kind(d.Kind.Short))
	_, hasName := ods.OptionalString(rec, d.Kind.nameField)
	switch {
	case d.HasFormat && d.HasCustomFormat:
		r.Report.Errorf(rec.FieldPos("hasCustomAssemblyFormat"), "%s cannot have both assemblyFormat and hasCustomAssemblyFormat", d)
	case d.HasSyntax() && !d.HasMnemonic:
		r.Report.Errorf(rec.Pos(), "%s has an assembly format, so it needs a mnemonic", d)
	case d.HasMnemonicAlias && !d.HasMnemonic:
		r.Report.Errorf(rec.FieldPos("genMnemonicAlias"), "%s has genMnemonicAlias, so it needs a mnemonic", d)
	case !hasName:
		r.Report.Errorf(rec.Pos(), "%s needs a mnemonic, or a value for '%s'", d, d.Kind.nameField)
	case d.HasMnemonic && !d.HasSyntax() && len(d.Parameters) > 0:
		r.Report.Errorf(rec.Pos(), "%s has a mnemonic and parameters, so it needs assemblyFormat or hasCustomAssemblyFormat", d)
	case d.HasFormat && !d.HasAccessors && len(d.Parameters) > 0:
		r.Report.Errorf(rec.FieldPos("genAccessors"), "the assemblyFormat of %s needs genAccessors", d)
	}
	if d.UsesDefaultHooks() && d.Mnemonic != "" && !format.IsKeyword(d.Mnemonic) {
		r.Report.Warningf(rec.FieldPos("mnemonic"), "the mnemonic %q is not a keyword, so the dialect cannot parse %s", d.Mnemonic, d)
	}
}

// UsesDefaultHooks reports whether the dialect leaves its parser and printer of
// this kind of definition to the generator.
func (d *Def) UsesDefaultHooks() bool {
	if d.Kind == Attribute {
		return d.Dialect.UseDefaultAttributePrinterParser
	}
	return d.Dialect.UseDefaultTypePrinterParser
}

// checkDistinct refuses two definitions that C++, the parser or an MLIRContext
// would confuse. They come in the order of the file.
func checkDistinct(report *diag.Report, defs []*Def) {
	taken := make(map[[2]string]*Def, 3*len(defs))
	for _, d := range defs {
		keys := [][2]string{{"C++ class", d.ClassName}, {"mnemonic", d.Mnemonic}, {"name", d.Name}}
		if d.HasMnemonic && d.Mnemonic == "" {
			keys = keys[:1] // the default of EnumAttr, which asks for neither
		}
		for _, key := range keys {
			if first := taken[key]; first != nil && key[1] != "" {
				report.Errorf(ods.DefinedAt(d.record), "two %ss have the %s '%s'", d.Kind.noun, key[0], key[1]).
					Notef(ods.DefinedAt(first.record), "the other is defined here")
				break
			}
			taken[key] = d
		}
	}
}
