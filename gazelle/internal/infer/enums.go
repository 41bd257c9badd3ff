package infer

import (
	"slices"

	"github.com/rules-ods/rules_ods/gazelle/internal/td"
	"github.com/rules-ods/rules_ods/gazelle/internal/upstream"
)

// skipIncludedEnums is odsgen's option that limits an output to the enums of its main file.
const skipIncludedEnums = "-skip-included-enums"

// includedEnums returns the other files whose enums o's generator finds, and whether it finds some of MLIR's.
func includedEnums(o *Output) (files []*td.File, hasUpstream bool) {
	td.Search(o.Src, func(f *td.File) []*td.File {
		if f != o.Src && f.Kinds&upstream.Enum != 0 {
			files = append(files, f)
		}
		for _, include := range f.Includes {
			file := upstream.MLIR().Files[include.Path]
			hasUpstream = hasUpstream || include.File == nil && file != nil && file.Kinds&upstream.Enum != 0
		}
		return filter(f.Included(), func(included *td.File) bool { return included.Closure.Kinds&upstream.Enum != 0 })
	})
	return files, hasUpstream
}

// separateEnums keeps an output from defining again the enums that another one, or MLIR, already has.
func (in *inference) separateEnums(outputs []*Output) {
	outputs = filter(outputs, func(o *Output) bool { return o.Src != nil })
	// makers holds the sources from which each file's enums are generated.
	makers := map[*td.File][]*td.File{}
	for _, o := range outputs {
		files := []*td.File{o.Src}
		if _, skips := option(o.Flags, skipIncludedEnums); !skips {
			included, _ := includedEnums(o)
			files = append(files, included...)
		}
		for _, f := range files {
			if !slices.Contains(makers[f], o.Src) {
				makers[f] = append(makers[f], o.Src)
			}
		}
	}
	for _, o := range outputs {
		_, skips := option(o.Flags, skipIncludedEnums)
		if skips || o.fixed || o.Src.Kinds&upstream.Enum == 0 || o.Src.Closure.Uncertain || !o.fresh && o.Target != nil && !in.repo.isGazelles(o.Target) {
			continue
		}
		files, hasUpstream := includedEnums(o)
		// An output nearer to the file has the better claim: one from the file itself, or from its directory.
		own := filter(files, func(f *td.File) bool {
			isElsewhere := f.Dir != o.Src.Dir
			return (!isElsewhere || !in.wrapped[f]) && !slices.ContainsFunc(makers[f], func(src *td.File) bool {
				return src != o.Src && (src == f || isElsewhere && src.Dir == f.Dir)
			})
		})
		if !hasUpstream && len(own) == len(files) {
			continue
		}
		if own == nil {
			o.Flags = withFlag(o.Flags, skipIncludedEnums)
		} else if o.fresh && o.generator.Defs {
			o.dir.Package.Warnf(o.Src.Path, "%s will define again enums that other targets have, since it must also hold those of %s; give those an output of their own", o.Path, listFiles(own))
		}
	}
}
