package op

import (
	"strconv"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	"github.com/rules-ods/rules_ods/tool/ods"
	"github.com/rules-ods/rules_ods/tool/ods/opdef"
)

func declareShards(w *cxx.Writer, dialect *ods.Dialect, shards int) {
	w.Namespace(dialect.Namespace, func() {
		w.Line(registerFunction(dialect, ""), ";")
		for i := range shards {
			w.Line(registerFunction(dialect, strconv.Itoa(i)), ";")
		}
	})
}

// writeShards splits the definitions evenly over sections that are compiled
// apart. Each has a function that registers its ops.
func writeShards(w *output, ops []*opdef.Op, shards int) {
	if len(ops) == 0 {
		return
	}
	dialect := ops[0].Dialect
	for i := range shards {
		left := shards - i
		size := (len(ops) + left - 1) / left
		shard := ops[:size]
		ops = ops[size:]
		w.Section("GET_OP_DEFS_"+strconv.Itoa(i), func() {
			define(w, shard)
			w.Namespace(dialect.Namespace, func() {
				w.Block(registerFunction(dialect, strconv.Itoa(i)), func() {
					for _, op := range shard {
						w.Line("::mlir::RegisteredOperationName::insert<", op.QualifiedName(), ">(*dialect);")
					}
				})
				if i == 0 {
					writeRegisterAll(&w.Writer, dialect, shards)
				}
			})
		})
	}
}

func writeRegisterAll(w *cxx.Writer, dialect *ods.Dialect, shards int) {
	w.Block(registerFunction(dialect, ""), func() {
		for i := range shards {
			w.Line("register", dialect.ClassName, "Operations", strconv.Itoa(i), "(dialect);")
		}
	})
}

func registerFunction(dialect *ods.Dialect, shard string) string {
	return "void register" + dialect.ClassName + "Operations" + shard + "(" + dialect.ClassName + " *dialect)"
}
