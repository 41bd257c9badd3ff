// Package signs finds out which of the probe's newer parts an MLIR can take. TableGen cannot ask whether a class exists.
package signs

import "strings"

// Of returns macros for Probe.td and the C++, and more flags for the outputs of ops. It takes the text of MLIR's .td files.
func Of(tableGen string) (macros, opFlags string) {
	for _, sign := range [...]struct{ text, macro, flags string }{
		// The enum directive and the separators of oilist came in the days before this class.
		{"class EnumAttrParameter<", "HAS_BARE_ENUMS", ""},
		{"assert !match(separator,", "HAS_SPACED_BITS", ""},
		{"list<string> cppIncludes", "HAS_INCLUDES", ""},
		{"class Partition<", "HAS_PARTITIONS", "-op-partition=all_ops\n"},
	} {
		if strings.Contains(tableGen, sign.text) {
			macros, opFlags = macros+"#define "+sign.macro+"\n", opFlags+sign.flags
		}
	}
	return macros, opFlags
}
