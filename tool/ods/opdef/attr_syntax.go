package opdef

import (
	"strings"

	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/enum"
	"github.com/rules-ods/rules_ods/tool/ods/format"
	"github.com/rules-ods/rules_ods/tool/tablegen"
)

// readAttrSyntax notes how a format spells the attribute v.
func readAttrSyntax(m *ods.Model, v *Var) {
	switch base := v.Attr.Base; {
	case base.Record.IsA("EnumAttrInfo"):
		v.Enum = enum.Read(m, base.Record)
	case base.Record.IsA("AttrDef"):
		v.strippedStarts = ods.Once(m, base.Record, strippedStarts)
	case strings.HasPrefix(base.StorageType, "::mlir::Dense") && strings.HasSuffix(base.StorageType, "ArrayAttr"):
		v.strippedStarts = []string{"["}
	}
}

// strippedStarts lists the tokens that can start an AttrDef's text after its
// mnemonic, as far as its format tells.
func strippedStarts(m *ods.Model, rec *tablegen.Record) []string {
	nodes, _ := format.Parse(ods.String(rec, "assemblyFormat")) // its own generator reports mistakes
	for len(nodes) > 0 && nodes[0].Kind == format.Whitespace {
		nodes = nodes[1:]
	}
	switch {
	case len(nodes) == 0:
	case nodes[0].Kind == format.Literal:
		return []string{nodes[0].Text}
	case nodes[0].Kind == format.Variable && rec.IsA("EnumAttr"):
		return enum.Read(m, ods.Def(rec, "enum")).Keywords()
	}
	return nil
}

// IsKeywordEnum reports whether a format spells the attribute as a case of its enum.
func (v *Var) IsKeywordEnum() bool {
	return v.Enum != nil && v.Enum.UnderlyingType != "" && !v.Attr.Base.ConstBuilderCall.IsEmpty()
}
