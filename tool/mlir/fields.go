package mlir

// RemovedBits has the fields that a version lacks, with the value that it behaves as.
var RemovedBits = map[string]bool{"usePropertiesForAttributes": true}

// CoreFields has the classes that generators read, each with the fields that it
// adds, in any version, to those of the other classes here.
var CoreFields = map[string]string{
	"AllMatchSameOperatorTrait": "dependentTraits values",
	"AllTypesMatch":             "",
	"Array":                     "elemT cBuilder cGetter",
	"ArrayRefParameter":         "",
	"ArrayWithKnownSize":        "knownSizeRef",
	"Attr": "storageType returnType convertFromStorage constBuilderCall defaultValue valueType isOptional baseAttr " +
		"cppNamespace description",
	"AttrConstraint":    "",
	"AttrDef":           "dialect cppClassName cppType attrName",
	"AttrInterface":     "",
	"AttrOrTypeBuilder": "dagParams body returnType hasInferredContextParam",
	"AttrOrTypeDef": "cppBaseClassName description storageClass storageNamespace genStorageClass hasStorageCustomConstructor " +
		"parameters builders traits mnemonic assemblyFormat hasCustomAssemblyFormat genAccessors " +
		"skipDefaultBuilders genVerifyDecl extraClassDeclaration extraClassDefinition genMnemonicAlias",
	"AttrOrTypeParameter": "allocator comparator cppType cppAccessorType cppStorageType convertFromStorage summary syntax parser " +
		"printer defaultValue",
	"AttrTypeConstraint":         "cppFunctionName",
	"AttributeKind":              "",
	"AttributeSelfTypeParameter": "",
	"BitEnumAttr":                "parseSeparatorFn",
	"BitEnumAttrCaseBit":         "",
	"BitEnumAttrCaseGroup":       "",
	"BitEnumBase":                "validBits separator printBitEnumPrimaryGroups printBitEnumQuoted",
	"BitEnumCaseBit":             "",
	"BitEnumCaseGroup":           "",
	"Bytecode":                   "cParser cBuilder cPrinter cGetter cType printerPredicate",
	"CArg":                       "type defaultValue",
	"CPred":                      "predExpr",
	"CombinedPred":               "kind children",
	"ConstantAttr":               "attr value",
	"ConstantProp":               "value",
	"Constraint":                 "predicate summary",
	"CppDeprecated":              "odsCppDeprecated",
	"DeclareInterfaceMethods":    "alwaysOverriddenMethods",
	"Deprecated":                 "odsDeprecated",
	"DerivedAttr":                "body",
	"Dialect": "name summary description dependentDialects discardableAttrs cppNamespace extraClassDeclaration " +
		"hasConstantMaterializer hasNonDefaultDestructor hasOperationAttrVerify hasRegionArgAttrVerify " +
		"hasRegionResultAttrVerify hasOperationInterfaceFallback useDefaultAttributePrinterParser " +
		"useDefaultTypePrinterParser hasCanonicalizer isExtensible usePropertiesForAttributes",
	"DialectAttrOrType": "members cType postProcess",
	"DialectAttributes": "dialect elems",
	"DialectInterface":  "",
	"DialectTypes":      "dialect elems",
	"EnumAttr":          "enum",
	"EnumAttrInfo":      "genSpecializedAttr baseAttrClass specializedAttrClassName parameterParser parameterPrinter",
	"EnumCase":          "symbol value str width",
	"EnumInfo": "summary description cppNamespace className cppType enumerants bitwidth underlyingType " +
		"underlyingToSymbolFnName stringToSymbolFnName symbolToStringFnName symbolToStringFnRetType " +
		"maxEnumValFnName",
	"EnumParameter":    "enum",
	"GenInternalTrait": "trait",
	"IntEnumAttr":      "",
	"Interface": "description cppInterfaceName cppNamespace methods extraClassDeclaration extraSharedClassDeclaration " +
		"extraClassOf baseInterfaces",
	"InterfaceMethod":            "description name returnType arguments body defaultBody",
	"InterfaceMethodDeclaration": "",
	"InterfacePass":              "",
	"InterfaceTrait":             "extraTraitClassDeclaration",
	"ListOption":                 "",
	"NativeCodeCall":             "expression numReturns",
	"NativeTrait":                "trait cppNamespace extraConcreteClassDeclaration extraConcreteClassDefinition",
	"Op": "opDialect opName cppNamespace summary description opDocGroup arguments results regions successors " +
		"builders skipDefaultBuilders assemblyFormat hasCustomAssemblyFormat hasVerifier hasRegionVerifier " +
		"hasCanonicalizer hasCanonicalizeMethod hasFolder useCustomPropertiesEncoding traits extraClassDeclaration " +
		"extraClassDefinition",
	"OpBuilder":                 "dagParams body",
	"OpDocGroup":                "summary description",
	"OpInterface":               "",
	"OpInterfaceTrait":          "verify verifyWithRegions dependentTraits",
	"OpVariable":                "constraint summary decorators",
	"Option":                    "cppName argument type defaultValue description additionalOptFlags",
	"Optional":                  "baseType",
	"OptionalArrayRefParameter": "",
	"Pass":                      "",
	"PassBase":                  "argument baseClass summary description constructor dependentDialects options statistics",
	"Pattern":                   "sourcePattern resultPatterns constraints supplementalPatterns benefitDelta",
	"PredTrait":                 "summary predicate",
	"PropConstraint":            "interfaceType",
	"Property": "description storageType convertFromStorage assignToStorage convertToAttribute convertFromAttribute " +
		"hashProperty parser optionalParser printer writeToMlirBytecode readFromMlirBytecode baseProperty " +
		"defaultValue storageTypeValueOverride",
	"PureVirtualInterfaceMethod":            "",
	"Region":                                "",
	"ShapedTypeMatchesElementCountAndTypes": "dependentTraits shaped elements",
	"SideEffect":                            "baseEffectName interfaceTrait cppNamespace effect resource stage effectOnFullRegion",
	"SideEffectsTraitBase":                  "baseEffectName effects",
	"SingleBlockImplicitTerminatorImpl":     "dependentTraits",
	"StaticInterfaceMethod":                 "",
	"Statistic":                             "cppName name description",
	"StructuralOpTrait":                     "",
	"Successor":                             "",
	"Trait":                                 "",
	"TraitList":                             "traits",
	"Type":                                  "description builderCall",
	"TypeAttrBase":                          "",
	"TypeConstraint":                        "cppType",
	"TypeDef":                               "dialect cppClassName typeName",
	"TypeInterface":                         "",
	"TypeKind":                              "",
	"TypesMatchWith":                        "dependentTraits lhs rhs transformer",
	"Variadic":                              "baseType minSize",
	"VariadicOfVariadic":                    "segmentAttrName",
}
