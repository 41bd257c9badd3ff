package infer

import (
	"regexp"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/gazelle/internal/td"
	"github.com/rules-ods/rules_ods/gazelle/internal/upstream"
	"github.com/rules-ods/rules_ods/gazelle/internal/workspace"
)

// filterOptions select one dialect's records.
var filterOptions = map[upstream.Kind]string{
	upstream.Dialect:  "-dialect",
	upstream.Type:     "-typedefs-dialect",
	upstream.Attr:     "-attrdefs-dialect",
	upstream.Bytecode: "-bytecode-dialect",
}

// option returns the value that flags give an option, after "=" or as the next flag.
func option(flags []string, name string) (value string, found bool) {
	for i, flag := range flags {
		if upstream.OptionName(flag) != name {
			continue
		}
		if _, value, found = strings.Cut(flag, "="); !found && i+1 < len(flags) {
			value = flags[i+1]
		}
		return strings.Trim(value, `"`), true
	}
	return "", false
}

// withFlag returns flags with one more, which replaces another value of the same option.
func withFlag(flags []string, flag string) []string {
	name := upstream.OptionName(flag)
	_, value, hasValue := strings.Cut(flag, "=")
	if old, found := option(flags, name); slices.Contains(flags, flag) || found && hasValue && old == value {
		return flags
	}
	flags = slices.Clone(flags)
	i := slices.IndexFunc(flags, func(old string) bool { return upstream.OptionName(old) == name })
	if i < 0 || !hasValue || name == "-D" || name == "-I" {
		return append(flags, flag)
	}
	end := i + 1
	if !strings.Contains(flags[i], "=") && end < len(flags) && !strings.HasPrefix(flags[end], "-") {
		end++
	}
	return slices.Replace(flags, i, end, flag)
}

// currentDialect returns the dialect of an output that keeps its source. It
// corrects a filter that a renamed dialect, or a second one, has made wrong.
func (in *inference) currentDialect(o *Output) string {
	kind := o.generator.Kind
	written, found := option(o.Flags, filterOptions[kind])
	if o.fixed || kind&filtered == 0 || !found && o.Src.Closure.Mixed&kind == 0 || slices.Contains(o.Src.Dialects(kind), written) {
		return written
	}
	exists := o.Src.Closure.Uncertain || upstream.MLIR().HasDialect(written)
	td.Search(o.Src, func(f *td.File) []*td.File {
		// A record whose dialect is not evident could be of the written one.
		exists = exists || slices.ContainsFunc(f.Records, func(r td.Record) bool {
			return r.Kinds&(kind|upstream.Dialect) != 0 && (r.Dialect == written || r.Dialect == "")
		})
		if exists {
			return nil
		}
		return includedWith(f, kind|upstream.Dialect)
	})
	if dialects := in.dialects(o, []*td.File{o.Src}, o.generator); len(dialects) == 1 && (!exists || !found) {
		o.Flags = withFlag(o.Flags, filterOptions[kind]+"="+dialects[0])
		return dialects[0]
	}
	return written
}

func (in *inference) setFlags(outputs []*Output) {
	var unnamed []*Output
	for _, o := range outputs {
		if o.Src == nil || o.fixed {
			continue
		}
		if o.fresh {
			o.Flags = o.inferredFlags()
		}
		for _, flag := range o.dir.Config.FlagsFor(o.Flags) {
			o.Flags = withFlag(o.Flags, flag)
		}
		if _, isNamed := option(o.Flags, "-name"); o.generator.Kind == upstream.Pass && !o.generator.CAPI && (o.fresh && !isNamed || in.hasGuessedName(o)) {
			unnamed = append(unnamed, o)
		}
	}
	in.namePasses(unnamed, outputs)
	in.prefixCAPIs(outputs)
	in.separateEnums(filter(outputs, func(o *Output) bool { return o.generator.Kind == upstream.Enum }))
	in.separateEnums(filter(outputs, func(o *Output) bool { return upstream.GeneratorFlag(o.Flags) == enumBindings }))
}

// inferredFlags carries over the options that o or its partner has in a BUILD file.
func (o *Output) inferredFlags() []string {
	if workspace.IsPDLL(o.Src.Path) {
		return []string{upstream.PDLLFlag}
	}
	kind, flags := o.generator.Kind, []string{o.generator.Flag}
	written := o.written
	if written == nil && o.partner != nil && !o.partner.fresh {
		written = o.partner.Flags
	}
	if old := upstream.GeneratorOf(written); old.Kind == kind {
		flags = append(flags, filter(written, func(flag string) bool { return upstream.OptionName(flag) != old.Flag })...)
	}
	if _, isGiven := option(flags, "-op-partition"); o.partition != "" && !isGiven {
		flags = append(flags, "-op-partition="+o.partition)
	}
	_, hasRegex := option(flags, "-op-include-regex")
	switch {
	case o.dialect == "":
	case kind&filtered != 0:
		flags = withFlag(flags, filterOptions[kind]+"="+o.dialect)
	case kind == upstream.Op && o.Src.Closure.Mixed&kind != 0 && len(o.Src.Dialects(kind)) > 0 && !hasRegex:
		flags = append(flags, "-op-include-regex=^"+regexp.QuoteMeta(o.dialect)+"[.]")
	}
	return flags
}
