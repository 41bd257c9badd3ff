package attrtype

import (
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/emit/cxx"
)

// storage writes the class that holds the parameters of one instance.
func (e *emitter) storage() {
	var types, members, initializers, comparisons, hashes []string
	for i, p := range e.Parameters {
		types, members = append(types, p.CppType), append(members, p.Member)
		initializers = append(initializers, p.Member+"(::std::move("+p.Variable+"))")
		comparisons = append(comparisons, "("+cxx.Code(p.Comparator.Expand("_lhs", p.Member, "_rhs", inKey(i)))+")")
		hashes = append(hashes, ".hashIn("+inKey(i)+")")
	}
	e.Class("struct "+e.StorageClass+" : public "+e.baseType()+"Storage", func() {
		e.Line("using KeyTy = ::std::tuple<", strings.Join(types, ", "), ">;")
		e.Start(e.StorageClass)
		e.paramList(e.Params())
		e.Raw(" : ", strings.Join(initializers, ", "), " {}\n")
		e.Line("KeyTy getAsKey() const & { return KeyTy(", strings.Join(members, ", "), "); }")
		if e.HidesKey {
			// MLIR tries this overload to see if there are sub-elements.
			e.Line("void getAsKey() && = delete;")
		}
		e.Line("bool operator==(const KeyTy &odsKey) const { return ", strings.Join(comparisons, " && "), "; }")
		e.Line("static ::llvm::hash_code hashKey(const KeyTy &odsKey) { return ", e.shared("storage.h", "Hasher"), "()", strings.Join(hashes, ""), ".hashCode(); }")
		e.construct()
		for _, p := range e.Parameters {
			e.Line(cxx.Declare(p.CppType, p.Member), ";")
		}
	})
}

func inKey(index int) string { return "::std::get<" + strconv.Itoa(index) + ">(odsKey)" }

func (e *emitter) construct() {
	class := e.StorageClass
	head := "static " + class + " *construct(" + e.baseType() + "StorageAllocator &allocator, KeyTy &&odsKey)"
	if e.HasCustomConstructor {
		e.Line(head, ";")
		return
	}
	e.Block(head, func() {
		for i, p := range e.Parameters {
			e.Line("auto &", p.Variable, " = ", inKey(i), ";")
		}
		for _, p := range e.Parameters {
			if !p.Allocator.IsEmpty() {
				e.Block("", func() {
					e.Snippet(cxx.Code(p.Allocator.Expand("_allocator", "allocator", "_self", p.Variable, "_dst", p.Variable)))
				})
			}
		}
		e.Line("return new (", e.shared("storage.h", "allocateStorage"), "(allocator, sizeof(", class, "), alignof(", class, "))) ",
			class, "(", e.arguments("::std::move(", ")")[len(", "):], ");")
	})
}
