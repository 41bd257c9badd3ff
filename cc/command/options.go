package command

import "strings"

type kind int

const (
	language   kind = iota // may change what tokens mean, as any unknown flag may
	macro                  // -D or -U
	layering               // for layering_check
	incidental             // changes only warnings, the search for files, or names in the object
	excluding              // rules out a precompiled header
)

type option struct {
	kind        kind
	name, value string
	words       []string
}

// knownOptions are tried in order, as prefixes.
var knownOptions = []struct {
	name string
	kind kind
	// separable options may have their value in the next argument.
	separable bool
}{
	{"-D", macro, true},
	{"-U", macro, true},
	{"-I", incidental, true},
	{"-iquote", incidental, true},
	{"-isystem", incidental, true},
	{"-Wp,", excluding, false},
	{"-Wwrite-strings", language, false},
	{"-W", incidental, false},
	{"-frandom-seed=", incidental, false},
	{"-fmodule-name=", layering, false},
	{"-fmodule-map-file=", layering, false},
	{"-fmodules-strict-decluse", layering, false},
	{"-fmodule-file", excluding, false},
	{"-fmodules", excluding, false},
	{"-include", excluding, false},
	{"--include", excluding, false},
	{"-imacros", excluding, false},
	{"-x", excluding, false},
	{"-M", excluding, false},
	{"@", excluding, false},
}

func (c Command) options() (options []option) {
	for rest := c.Flags; len(rest) > 0; {
		o := firstOption(rest)
		options, rest = append(options, o), rest[len(o.words):]
	}
	return options
}

func firstOption(flags []string) option {
	if flags[0] == "-Xclang" && len(flags) > 1 {
		o := firstOption(flags[1:2])
		o.words = flags[:2]
		return o
	}
	for _, known := range knownOptions {
		value, ok := strings.CutPrefix(flags[0], known.name)
		if ok && value == "" && known.separable && len(flags) > 1 {
			return option{known.kind, known.name, flags[1], flags[:2]}
		} else if ok {
			return option{known.kind, known.name, value, flags[:1]}
		}
	}
	return option{kind: language, words: flags[:1]}
}
