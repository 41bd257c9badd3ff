// Package tokensorts gives package format's sorts of token to the shared C++ of ops, attributes and types.
package tokensorts

import (
	_ "embed"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
)

//go:embed token_sorts.h
var text string

// Header declares the names that [format.Starts.Spell] uses.
var Header = cxx.Part{Path: "tool/emit/tokensorts/token_sorts.h", Text: text}
