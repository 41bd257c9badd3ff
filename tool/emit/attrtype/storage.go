package attrtype

import (
	"strconv"
	"strings"

	"github.com/rules-ods/rules_ods/tool/cxxsrc"
	"github.com/rules-ods/rules_ods/tool/emit/cxx"
	model "github.com/rules-ods/rules_ods/tool/ods/attrtype"
)

// storage writes the class that holds the parameters of one instance.
func (e *emitter) storage() {
	var types, members, initializers, comparisons, hashes []string
	for i, p := range e.Parameters {
		types, members = append(types, p.CppType), append(members, p.Member)
		initializers = append(initializers, p.Member+"(::std::move("+p.Variable+"))")
		comparisons = append(comparisons, e.isEqual(p, p.Member, inKey(i), expandAlone))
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
		if len(e.Arrays) > 0 {
			arrays := make([]string, len(e.Arrays))
			for i, p := range e.Arrays {
				arrays[i] = "decltype(" + p.Member + ")"
			}
			e.Line("ODSGEN_TAKES_NO_ROOM ", e.shared("arrays.h", "OwnerOf"), "<", strings.Join(arrays, ", "), "> odsOwner;")
		}
	})
}

func expandAlone(code cxxsrc.Snippet, bindings ...string) string {
	return cxx.Code(code.Expand(bindings...))
}

// isEqual compares two values of a parameter, in parentheses.
func (e *emitter) isEqual(p *model.Parameter, lhs, rhs string, expand func(cxxsrc.Snippet, ...string) string) string {
	test := "(" + expand(p.Comparator, "_lhs", lhs, "_rhs", rhs) + ")"
	if !e.MayCompareBits(p) {
		return test
	}
	cppType := "<::std::decay_t<" + p.CppType + ">>"
	return "(" + e.shared("floats.h", "holdsFloats") + cppType + " ? " + e.shared("floats.h", "isSameFloat") + cppType + "(" + lhs + ", " + rhs + ") : bool" + test + ")"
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
		members := make([]string, len(e.Arrays))
		for i, p := range e.Arrays {
			e.Line(e.shared("arrays.h", "copyPointees"), "(allocator, ", p.Variable, ");")
			members[i] = "odsStorage->" + p.Member
		}
		e.Line("auto *odsStorage = new (", e.shared("storage.h", "allocateStorage"), "(allocator, sizeof(", class, "), alignof(", class, "))) ",
			class, "(", e.arguments("::std::move(", ")")[len(", "):], ");")
		if len(members) > 0 {
			e.Line("odsStorage->odsOwner.adoptArrays(", strings.Join(members, ", "), ");")
		}
		e.Line("return odsStorage;")
	})
}
