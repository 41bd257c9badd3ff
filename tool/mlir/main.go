package mlir

// Main stands for the version of the features that LLVM's main gained after July 2026. Users are
// on every commit between those changes, so each feature follows its own sign and no version.
const Main = Newest + 1

var (
	strictBit         = sign{in: "Dialect", field: "useStrictPropertiesInAssemblyFormat"}
	printerBit        = sign{in: "Op", field: "hasCustomPropertiesPrinter"}
	enumAttrParameter = sign{in: "EnumAttr", adds: "EnumAttrParameter"}
	includesList      = sign{in: "NativeTrait", field: "cppIncludes", otherwise: &strictBit}
	registrationBit   = sign{in: "Dialect", field: "useDefaultOperationRegistration"}
	initializerBit    = sign{in: "Dialect", field: "hasInitializer"}
	effectParameters  = sign{in: "SideEffect", field: "parameters"}
)

// MainFields are those that LLVM's main added to the classes of CoreFields. Any of them may have IncludesField.
var MainFields = map[string]string{
	"Dialect":    "useStrictPropertiesInAssemblyFormat useDefaultOperationRegistration hasInitializer",
	"Op":         "hasCustomPropertiesPrinter partition",
	"SideEffect": "parameters",
}

// IncludesField lists the headers that declare what a record stands for.
const IncludesField = "cppIncludes"
