package upstream

import (
	"reflect"
	"strings"
	"testing"
)

func TestClassKinds(t *testing.T) {
	for class, want := range map[string]Kind{
		"I32EnumAttr": Enum, "I64BitEnumAttr": Enum, "I32Enum": Enum, "I32EnumAttrCase": 0,
		"EnumAttr": Attr, "ArrayOfAttr": Attr, "TypeDef": Type, "Pat": Pattern, "InterfacePass": Pass,
		"OpInterface": OpInterface, "DeclareOpInterfaceMethods": 0, "LLVM_IntrOp": Op,
	} {
		if got := MLIR().Classes[class].Kinds &^ Constraints; got != want {
			t.Errorf("%s is %v, want %v", class, got.Names(), want.Names())
		}
	}
	if got := MLIR().Classes["LLVM_Op"].Dialect; got != "llvm" {
		t.Errorf("LLVM_Op is of dialect %q", got)
	}
}

func TestTablesWithCRLF(t *testing.T) {
	withCRLF := strings.NewReplacer("\r", "", "\n", "\r\n").Replace
	if !reflect.DeepEqual(parseTable(withCRLF(tableText)), MLIR()) {
		t.Error("the table of classes differs")
	}
	const labels = "# A comment.\n" + labelsHeader + "\n\na.td\t//a\t//b:c.td\n"
	if got, err := ParseLabels("", withCRLF(labels)); err != nil || len(got) != 1 || got["a.td"][0][1].Name != "c.td" {
		t.Errorf("the labels are %q: %v", got, err)
	}
}
