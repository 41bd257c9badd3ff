package main

import (
	emit "github.com/rules-ods/rules_ods/tool/emit/translation"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/translation"
)

var (
	opExports          = translator(translation.Exports, emit.Exports)
	instructionImports = translator(translation.InstructionImports, emit.InstructionImports)
	intrinsicImports   = translator(translation.IntrinsicImports, emit.IntrinsicImports)
	intrinsicList      = translator(translation.Intrinsics, emit.Intrinsics)
	enumExports        = translator(translation.Enums, emit.EnumExports)
	enumImports        = translator(translation.ReversibleEnums, emit.EnumImports)
)

// translator's outputs include no headers, since they stand within functions and namespaces.
func translator[T any](read func(*ods.Model) T, write func(T) []byte) readFunc {
	return func(m *ods.Model, _ options) text { return emitted(write, read(m)) }
}
