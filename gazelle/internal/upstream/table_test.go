package upstream

import "testing"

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
