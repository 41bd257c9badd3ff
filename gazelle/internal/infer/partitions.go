package infer

import (
	"path"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/gazelle/internal/td"
	"github.com/rules-ods/rules_ods/gazelle/internal/upstream"
)

// choosePartitions finds the new outputs of ops that are named after different partitions. All of
// them need one source that has every partition, since that defines the function which registers the ops.
func choosePartitions(outputs []*Output) {
	byDialect := map[string][]*Output{}
	for _, o := range outputs {
		if o.Src != nil && o.generator.Kind == upstream.Op && o.Src.Closure.Partitions != nil {
			if o.partition = partitionIn(path.Base(o.Path), o.Src.Closure.Partitions); o.partition != "" {
				byDialect[o.dialect] = append(byDialect[o.dialect], o)
			}
		}
	}
	for _, family := range byDialect {
		whole := commonIncluder(family)
		isSplit := whole != nil && slices.ContainsFunc(family, func(o *Output) bool { return o.partition != family[0].partition })
		for _, o := range family {
			if !isSplit {
				o.partition = ""
			} else if o.fresh {
				o.Src = whole
			}
		}
	}
}

// partitionIn returns the longest of the partitions that a file's name has.
func partitionIn(name string, partitions []string) (found string) {
	plain := func(text string) string { return strings.ToLower(strings.ReplaceAll(text, "_", "")) }
	for _, partition := range partitions {
		if len(partition) > len(found) && strings.Contains(plain(name), plain(partition)) {
			found = partition
		}
	}
	return found
}

// commonIncluder returns the nearest file that is, or includes, the source of each output.
func commonIncluder(outputs []*Output) (found *td.File) {
	reached := map[*td.File]int{}
	for _, o := range outputs {
		td.Search(o.Src, func(f *td.File) []*td.File {
			if reached[f]++; reached[f] == len(outputs) && found == nil {
				found = f
			}
			return f.Includers
		})
	}
	return found
}
