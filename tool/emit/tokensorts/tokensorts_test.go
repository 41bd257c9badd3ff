package tokensorts

import (
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/rules-ods/rules_ods/tool/ods/format"
)

var update = flag.Bool("update", false, "rewrite token_sorts.h")

func TestHeaderIsCurrent(t *testing.T) {
	var want strings.Builder
	want.WriteString(`// Written by ./dev tidy from tool/ods/format/first.go, which explains them.
#pragma once

#include <cstdint> // the includer has it

namespace odsgen {

/// The sorts of token that text can start with.
enum Starts : uint16_t {
`)
	for _, named := range format.StartsNames {
		fmt.Fprintf(&want, "  %s = 0x%04x,\n", named.Name, uint16(named.Starts))
	}
	want.WriteString("};\n\n} // namespace odsgen\n")
	if *update {
		if err := os.WriteFile(Header.Name(), []byte(want.String()), 0o644); err != nil {
			t.Fatal(err)
		}
	} else if strings.ReplaceAll(Header.Text, "\r\n", "\n") != want.String() {
		t.Errorf("%s is out of date: run ./dev tidy", Header.Path)
	}
}
