package mlir

// A Feature is something that mlir-tblgen does from some version on.
type Feature uint8

// The features. The table below describes them.
const (
	AdaptorChecksProperties Feature = iota
	BuilderClashIsError
	ComputedSummaries
	EnumCompoundAssignment
	EnumParameterTakesString
	IndentedNewlines
	NoPassClasses
	PythonAccessorHints
	PythonDocstrings
	PythonIsinstance
	PythonResultsParameter
	PythonReturnsView
	PythonTracebacks
	RawPassDescriptions
	TraitUsingDeclarations

	AbsentOperandIgnoresType
	BytecodeWriteResult
	DepfileListsInput
	DocsByDialect
	EmptyPropertiesMessage
	EnumParameterDocs
	NoLeadingSpace
	OptionalAttributeNeedsGroup
	OptionalEnumTakesOnlyCases
	OverloadedExternalModels
	PropertyErrorPrefix
	PureVirtualMethods
	PythonAdaptors
	PythonBuildersByDialect
	PythonParameterHints
	ResultIndices
	ShortCircuitCond
	StructArrayBrackets
	SuccessorMessageQuote
	TokenTraits

	BareEnumValues
	BareUnitKeys
	DialectsRegisterOps
	EffectParameters
	KeyValueParser
	KeyValuePrinter
	OptionalInitializer
	OutputsIncludeHeaders
	PropDictOwnsSpace
	SplitBuilders
	StrictFormats
	WalkInherentAttrs

	// FeatureCount is one more than the last Feature.
	FeatureCount
)

var features = [FeatureCount]struct {
	name  string
	since int
	// sign, if there is one, came in the same commit, and decides in place of the version.
	sign *sign
	// isNear is set if the sign came some days before or after.
	isNear bool
	// inHeaders is set if shared C++ tests the macro ODSGEN_<NAME>.
	inHeaders bool
	help      string
}{
	AdaptorChecksProperties:  {name: "adaptor-checks-properties", since: 22, inHeaders: true, help: "An adaptor's `verify` checks the constraints of properties"},
	BuilderClashIsError:      {name: "builder-clash-is-error", since: 22, help: "An attribute or type may not declare a builder twice"},
	ComputedSummaries:        {name: "computed-summaries", since: 22, help: "`{{ }}` in a constraint's summary is C++"},
	EnumCompoundAssignment:   {name: "enum-compound-assignment", since: 22, help: "Bit enums have compound assignment"},
	EnumParameterTakesString: {name: "enum-parameter-takes-string", since: 22, inHeaders: true, help: "An `EnumAttrInfo` parameter may quote any case"},
	IndentedNewlines:         {name: "indented-newlines", since: 22, help: "A newline in an attribute's or type's format indents"},
	NoPassClasses:            {name: "no-pass-classes", since: 22, help: "`GEN_PASS_CLASSES` is an error"},
	PythonAccessorHints:      {name: "python-accessor-hints", since: 22, help: "Python properties have type hints, and functions more exact ones"},
	PythonDocstrings:         {name: "python-docstrings", since: 22, help: "The Python class of an op has its description"},
	PythonIsinstance:         {name: "python-isinstance", since: 22, help: "Python's `isinstance` tells the class of an attribute"},
	PythonResultsParameter:   {name: "python-results-parameter", since: 22, help: "In Python, `results` overrides inferred types"},
	PythonReturnsView:        {name: "python-returns-view", since: 22, help: "A Python function whose variadic results are empty returns the `OpView`, not the `Operation`"},
	PythonTracebacks:         {name: "python-tracebacks", since: 22, help: "Locations from Python's tracebacks skip the generated module"},
	RawPassDescriptions:      {name: "raw-pass-descriptions", since: 22, help: "The descriptions of passes are trimmed, and have no C++ escapes"},
	TraitUsingDeclarations:   {name: "trait-using-declarations", since: 22, help: "A class that declares an interface's methods names the others with `using`"},

	AbsentOperandIgnoresType:    {name: "absent-operand-ignores-type", since: 23, inHeaders: true, help: "A parser ignores the type of an optional operand that is absent"},
	BytecodeWriteResult:         {name: "bytecode-write-result", since: 23, sign: &unprintedBytecode, help: "A bytecode writer fails if no predicate holds"},
	DepfileListsInput:           {name: "depfile-lists-input", since: 23, help: "`-d` lists the input file too"},
	DocsByDialect:               {name: "docs-by-dialect", since: 23, help: "Every page of ops, attributes, types or enums is for one dialect, with its ops sorted and grouped"},
	EmptyPropertiesMessage:      {name: "empty-properties-message", since: 23, sign: &propertiesAlways, inHeaders: true, help: "An op with no properties \"has empty properties\", and no inherent attributes"},
	EnumParameterDocs:           {name: "enum-parameter-docs", since: 23, sign: &enumOfParameter, help: "Documentation lists the cases of an enum parameter"},
	NoLeadingSpace:              {name: "no-leading-space", since: 23, help: "The space after a mnemonic is the dialect's to print, not the attribute's or type's"},
	OptionalAttributeNeedsGroup: {name: "optional-attribute-needs-group", since: 23, help: "An optional attribute outside a group is an error in an op's format"},
	OptionalEnumTakesOnlyCases:  {name: "optional-enum-takes-only-cases", since: 23, help: "An optional enum is absent before a word that is not one of its cases"},
	OverloadedExternalModels:    {name: "overloaded-external-models", since: 23, help: "External models overload methods under their own names"},
	PropertyErrorPrefix:         {name: "property-error-prefix", since: 23, inHeaders: true, help: "An error in converting a property starts with its name"},
	PureVirtualMethods:          {name: "pure-virtual-methods", since: 23, sign: &pureVirtualMethods, help: "A dialect interface's methods may be pure virtual, or only declared"},
	PythonAdaptors:              {name: "python-adaptors", since: 23, help: "Ops have adaptors in Python"},
	PythonBuildersByDialect:     {name: "python-builders-by-dialect", since: 23, help: "Python's builders of enum attributes are named and chosen by dialect"},
	PythonParameterHints:        {name: "python-parameter-hints", since: 23, help: "Python parameters have type hints, and lists of values that of their elements"},
	ResultIndices:               {name: "result-indices", since: 23, help: "Results have `odsIndex_` constants"},
	ShortCircuitCond:            {name: "short-circuit-cond", since: 23, help: "`!cond` computes nothing after a true test"},
	StructArrayBrackets:         {name: "struct-array-brackets", since: 23, help: "`struct` brackets an array that is not last"},
	SuccessorMessageQuote:       {name: "successor-message-quote", since: 23, inHeaders: true, help: "The error about a successor closes its quote before the parenthesis"},
	TokenTraits:                 {name: "token-traits", since: 23, sign: &tokenTraits, help: "A `Token` operand or result implies a trait"},

	BareEnumValues:        {name: "bare-enum-values", since: Main, sign: &enumAttrParameter, help: "An `EnumAttr` is its bare case in `prop-dict`, and in `struct` as an `EnumAttrParameter`"},
	BareUnitKeys:          {name: "bare-unit-keys", since: Main, sign: &printerBit, isNear: true, help: "A unit is its name alone in `prop-dict`"},
	DialectsRegisterOps:   {name: "dialects-register-ops", since: Main, sign: &registrationBit, help: "`useDefaultOperationRegistration`"},
	EffectParameters:      {name: "effect-parameters", since: Main, sign: &effectParameters, help: "A side effect may have `parameters`"},
	KeyValueParser:        {name: "key-value-parser", since: Main, sign: &strictBit, isNear: true, help: "`prop-dict` reads `<name = value>`, if MLIR's headers ask for that"},
	KeyValuePrinter:       {name: "key-value-printer", since: Main, sign: &printerBit, help: "`prop-dict` prints `<name = value>`"},
	OptionalInitializer:   {name: "optional-initializer", since: Main, sign: &initializerBit, help: "`hasInitializer`"},
	OutputsIncludeHeaders: {name: "outputs-include-headers", since: Main, sign: &includesList, help: "Outputs include the headers that they need, and those of `cppIncludes`"},
	PropDictOwnsSpace:     {name: "prop-dict-owns-space", since: Main, sign: &printerBit, isNear: true, help: "`printProperties` prints the space before it"},
	SplitBuilders:         {name: "split-builders", since: Main, sign: &printerBit, isNear: true, help: "A builder that takes all attributes as one list is deprecated, and leaves only the discardable ones in the state"},
	StrictFormats:         {name: "strict-formats", since: Main, sign: &strictBit, help: "`useStrictPropertiesInAssemblyFormat`"},
	WalkInherentAttrs:     {name: "walk-inherent-attrs", since: Main, sign: &strictBit, isNear: true, help: "Ops have a static `walkInherentAttrs`"},
}

// String is the feature's name in a Request.
func (f Feature) String() string { return features[f].name }

// Since is the first release that has the feature.
func (f Feature) Since() int { return features[f].since }

// A sign is a change in MLIR's own .td files, which state no version.
type sign struct {
	since int
	// Nothing is known without the class in. The sign is the class or def named
	// adds, from the same file; or else the field of the class.
	in, adds, field string
	// removed turns the sign round: it shows where the field is gone.
	removed bool
	// otherwise speaks for a file that lacks the class.
	otherwise *sign
}

var (
	propertiesAlways   = sign{since: 23, in: "Dialect", field: "usePropertiesForAttributes", removed: true}
	pureVirtualMethods = sign{since: 23, in: "Interface", adds: "PureVirtualInterfaceMethod"}
	tokenTraits        = sign{since: 23, in: "Op", adds: "TokenConsumerTrait"}
	enumOfParameter    = sign{since: 23, in: "EnumParameter", field: "enum"}
	unprintedBytecode  = sign{since: 23, in: "DialectTypes", adds: "DialectTypeNoPrint"}
)

// signs has the oldest first.
var signs = [...]*sign{
	{since: 20, in: "Property", adds: "IntProp"},
	{since: 20, in: "Type", adds: "FixedVectorOfAnyRank"},
	{since: 21, in: "Constraint", adds: "PropConstraint"},
	{since: 22, in: "Interface", adds: "DialectInterface"},
	{since: 22, in: "Type", adds: "VectorOfMinLength"},
	{since: 23, in: "Type", adds: "Token"},
	{since: 23, in: "DialectTypes", adds: "ArrayWithKnownSize"},
	&propertiesAlways, &pureVirtualMethods, &tokenTraits, &enumOfParameter, &unprintedBytecode,
}
