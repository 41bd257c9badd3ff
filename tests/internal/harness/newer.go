package harness

import (
	"os"
	"path/filepath"
	"regexp"
	"testing"
)

// mainEdits make the installed files declare what LLVM's main does. The headers keep the layouts that libMLIR has.
var mainEdits = []struct{ file, pattern, replacement string }{
	{"IR/DialectBase.td", `class Dialect {`, `class Partition<string name> { string partitionName = name; }
$0 bit useStrictPropertiesInAssemblyFormat = 1; bit useDefaultOperationRegistration = 0; bit hasInitializer = 1;`},
	{"IR/OpBase.td", `bit hasFolder = 0;`, `$0 bit hasCustomPropertiesPrinter = 0; Partition partition = ?;`},
	{"IR/Traits.td", `string trait = name;`, `$0 list<string> cppIncludes = [];`},
	{"IR/Constraints.td", `string cppFunctionName = cppFunctionNameParam;`, `$0 list<string> cppIncludes = [];`},
	{"IR/Interfaces.td", `string cppInterfaceName = name;`, `$0 list<string> cppIncludes = [];`},
	{"IR/EnumAttr.td", `assert [^;]*separator must contain[^;]*;`, `assert !match(separator, "^( *[|,] *| +)$$"), "bad separator";`},
	{"IR/EnumAttr.td", `let assemblyFormat = "\$value";\s*}`, "let assemblyFormat = \"`<` $$value `>`\"; }" + `
class EnumAttrParameter<EnumAttr held> : AttrParameter<held.cppNamespace # "::" # held.cppClassName, ""> { EnumAttr attr = held; }`},
	{"Interfaces/SideEffectInterfaceBase.td", `string name = resourceName;`, `$0 code parameters = "";`},
	{"Interfaces/SideEffectInterfaceBase.td", `string resource = resourceReference.name;`, `$0 code parameters = resourceReference.parameters;`},
	{"IR/DialectImplementation.h", `using ElementT = typename ContainerT::value_type;`, `$0 static constexpr bool isKeyValueCompositional = false;`},
	{"IR/OperationSupport.h", `struct InterfaceConcept {`, `using InherentAttrVisitor = llvm::function_ref<void(StringRef, Attribute &)>; $0`},
	{"IR/OperationSupport.h", `(virtual void populateInherentAttrs\(Operation \*op, NamedAttrList &attrs\)) = 0;`, `inline $1;`},
	{"IR/OperationSupport.h", `virtual llvm::hash_code hashProperties\(\w+\) = 0;`, `$0 virtual void walkInherentAttrs(Operation *, InherentAttrVisitor) {}`},
	{"IR/OperationSupport.h", `(?s)struct OperationState {`, `inline void OperationName::InterfaceConcept::populateInherentAttrs(Operation *op, NamedAttrList &attrs) {
  walkInherentAttrs(op, [&](StringRef name, Attribute &attr) { attrs.append(name, attr); });
}
$0`},
	{"IR/OpDefinition.h", `(?s)(return printProperties\(p, properties, elidedProps\);)(.*?)Attribute propertyDictionary;`, `$1
    auto keyed = [&](auto op) -> decltype(decltype(op)::_odsPrintPropertiesAsKeyValueList(ctx, p, properties, elidedProps)) {
      decltype(op)::_odsPrintPropertiesAsKeyValueList(ctx, p, properties, elidedProps);
    };
    if constexpr (std::is_invocable_v<decltype(keyed), ConcreteType>) return keyed(ConcreteType());
    $2
    auto keyed = [&](auto op) -> decltype(decltype(op)::parsePropertiesFromKeyValueList(parser, result)) {
      return decltype(op)::parsePropertiesFromKeyValueList(parser, result);
    };
    if constexpr (std::is_invocable_v<decltype(keyed), T>) return keyed(T());
    Attribute propertyDictionary;`},
}

// LikeMain returns edited copies of those files of the MLIR under test that LLVM's main has changed since July 2026.
func LikeMain(t testing.TB) Files {
	t.Helper()
	files := Files{}
	for _, edit := range mainEdits {
		name := "mlir/" + edit.file
		if files[name] == "" {
			text, err := os.ReadFile(filepath.Join(MLIR(t).IncludeDir, name))
			check(t, err)
			files[name] = string(text)
		}
		pattern := regexp.MustCompile(edit.pattern)
		if !pattern.MatchString(files[name]) {
			t.Fatalf("%s has no %s", name, pattern)
		}
		files[name] = pattern.ReplaceAllString(files[name], edit.replacement)
	}
	return files
}
