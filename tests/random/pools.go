package random

// A typeKind is a constraint on operands and results.
type typeKind struct {
	td string
	// samples are types that meet it.
	samples []string
	// buildable is set if a parser needs no type for the value.
	buildable bool
}

func builtinTypes() []typeKind {
	return []typeKind{
		{"I1", []string{"i1"}, true},
		{"I32", []string{"i32"}, true},
		{"F32", []string{"f32"}, true},
		{"Index", []string{"index"}, true},
		{"AnyType", []string{"i32", "f64", "tensor<2xi32>", "none"}, false},
		{"AnyType", []string{"i8", "index", "vector<4xf32>"}, false},
		{"AnyInteger", []string{"i32", "i64", "ui8"}, false},
		{"AnyFloat", []string{"f32", "bf16"}, false},
		{"AnyTypeOf<[I64, F32]>", []string{"i64", "f32"}, false},
		{"SignlessIntegerLike", []string{"i32", "vector<2xi8>"}, false},
		{"AnyRankedTensor", []string{"tensor<2xi32>", "tensor<?x3xf32>"}, false},
		{"TensorOf<[F32]>", []string{"tensor<*xf32>", "tensor<f32>"}, false},
		{"MemRefRankOf<[I32], [1]>", []string{"memref<4xi32>", "memref<?xi32>"}, false},
		{"VectorOfLength<[4]>", []string{"vector<4xf32>", "vector<2x2xi1>"}, false},
	}
}

// An attrKind is a constraint on an op's attributes.
type attrKind struct {
	td      string
	samples []string
	// fallback is C++ for a default value that is none of the samples, if it can have one.
	fallback string
	// swallows is what its parser would take from the text after it.
	swallows tokens
	// guards is set if its parser can tell whether it is there.
	guards bool
	isEnum bool
}

func builtinAttrs() []attrKind {
	return []attrKind{
		{td: "I32Attr", samples: []string{"1 : i32", "-4 : i32"}, fallback: "7", guards: true},
		{td: "I64Attr", samples: []string{"0", "12345678901"}, fallback: "-1", guards: true},
		{td: "UI8Attr", samples: []string{"200 : ui8"}, fallback: "3"},
		{td: "IndexAttr", samples: []string{"2 : index"}},
		{td: "BoolAttr", samples: []string{"true"}, fallback: "false"},
		{td: "F32Attr", samples: []string{"1.5 : f32", "-0.25 : f32"}, fallback: "2.0f"},
		{td: "StrAttr", samples: []string{`"text"`, `""`, `"a\22b"`}, fallback: `"other"`, swallows: colon, guards: true},
		{td: "SymbolNameAttr", samples: []string{`"name"`, `"two words"`}, swallows: colon, guards: true},
		{td: "FlatSymbolRefAttr", samples: []string{"@callee"}, swallows: colon},
		{td: "SymbolRefAttr", samples: []string{"@a::@b", "@c"}, swallows: colon, guards: true},
		{td: "TypeAttr", samples: []string{"i32", "tensor<2xf32>"}, swallows: colon},
		{td: "TypeAttrOf<AnyFloat>", samples: []string{"f16", "f64"}, swallows: colon},
		{td: "AnyAttr", samples: []string{"3 : i8", "[unit]", `"any"`}, swallows: colon},
		{td: "TypedAttrInterface", samples: []string{"3 : i8", "dense<1> : tensor<2xi32>"}, swallows: colon},
		{td: "ArrayAttr", samples: []string{"[]", `[1, "b"]`}, swallows: colon, guards: true},
		{td: "I64ArrayAttr", samples: []string{"[1, 2]", "[0]"}, fallback: "{}", swallows: colon, guards: true},
		{td: "StrArrayAttr", samples: []string{`["a", "b"]`}, swallows: colon},
		{td: "DenseI64ArrayAttr", samples: []string{"array<i64: 1, 2>", "array<i64: 3>"}, fallback: "{}", swallows: colon},
		{td: "DenseBoolArrayAttr", samples: []string{"array<i1: true>", "array<i1>"}, swallows: colon},
		{td: "I32ElementsAttr", samples: []string{"dense<[1, 2]> : tensor<2xi32>"}, swallows: colon},
		{td: "DictionaryAttr", samples: []string{"{}", "{key = 1}"}, swallows: colon},
		{td: "AffineMapAttr", samples: []string{"affine_map<(i) -> (i + 1)>"}, swallows: colon | less},
		{td: "ConfinedAttr<I32Attr, [IntMinValue<1>, IntMaxValue<9>]>", samples: []string{"1 : i32", "9 : i32"}, fallback: "5"},
		{td: "ConfinedAttr<DenseI32ArrayAttr, [DenseArrayCount<2>]>", samples: []string{"array<i32: 4, 5>"}, swallows: colon},
		{td: "AnyAttrOf<[StrAttr, I32Attr]>", samples: []string{`"s"`, "1 : i32"}, swallows: colon},
	}
}

// A propertyKind is a native property. Its samples are in attribute form.
type propertyKind struct {
	td       string
	samples  []string
	fallback string
	swallows tokens
	// hasDefault is set if it has a default value without being given one.
	hasDefault bool
}

func builtinProperties() []propertyKind {
	return []propertyKind{
		{td: "I32Prop", samples: []string{"1 : i32", "-2 : i32"}, fallback: "4"},
		{td: "I64Prop", samples: []string{"0", "99"}, fallback: "-1"},
		{td: "BoolProp", samples: []string{"true", "false"}, fallback: "false"},
		{td: "StringProp", samples: []string{`"text"`, `""`}, fallback: `"other"`},
		{td: "IntArrayProp<I64Prop>", samples: []string{"array<i64: 1, 2>", "array<i64>"}},
		{td: "ArrayProp<StringProp>", samples: []string{`["a", "b"]`, "[]"}},
		{td: "OptionalProp<I64Prop>", samples: []string{"[5]"}, hasDefault: true},
		{td: `ConfinedProp<I64Prop, CPred<"$_self >= 0">, "natural">`, samples: []string{"0", "8"}, fallback: "1"},
	}
}

// A parameterKind is a parameter of a type or an attribute.
type parameterKind struct {
	td, cppType string
	// samples are as they stand in the format of the parameter's owner.
	samples  []string
	swallows tokens
	optional bool
	guards   bool
}

func builtinParameters() []parameterKind {
	const (
		cppType, cppAttr = "::mlir::Type", "::mlir::Attribute"
		cppString        = "::llvm::StringRef"
		cppInts          = "::llvm::ArrayRef<int64_t>"
	)
	return []parameterKind{
		{td: `"int"`, cppType: "int", samples: []string{"1", "-5"}},
		{td: `"int"`, cppType: "int", samples: []string{"2", "300"}},
		{td: `"uint64_t"`, cppType: "uint64_t", samples: []string{"0", "12345678901"}},
		{td: `"bool"`, cppType: "bool", samples: []string{"true", "false"}},
		{td: `StringRefParameter<"a name">`, cppType: cppString, samples: []string{`"text"`, `""`}},
		{td: `"::mlir::Type"`, cppType: cppType, samples: []string{"i32", "tensor<2xf32>"}},
		{td: `AnyTypeOf<[I32, F32]>`, cppType: cppType, samples: []string{"i32", "f32"}},
		{td: `"::mlir::IntegerType"`, cppType: "::mlir::IntegerType", samples: []string{"i1", "si8"}},
		{td: `"::mlir::Attribute"`, cppType: cppAttr, samples: []string{"1 : i8", "[unit]"}, swallows: colon},
		{td: `"::mlir::StringAttr"`, cppType: "::mlir::StringAttr", samples: []string{`"s"`}, swallows: colon},
		{td: `ArrayRefParameter<"int64_t">`, cppType: cppInts, samples: []string{"1", "2, 3"}, swallows: comma},
		{td: `ArrayRefParameter<"::mlir::Type">`, cppType: "::llvm::ArrayRef<::mlir::Type>", samples: []string{"i32, f32", "index"}, swallows: comma},
		{td: `OptionalArrayRefParameter<"int64_t">`, cppType: cppInts, samples: []string{"4", "5, 6"}, swallows: comma, optional: true},
		{td: `OptionalParameter<"std::optional<int>">`, cppType: "std::optional<int>", samples: []string{"0", "8"}, optional: true, guards: true},
		{td: `OptionalParameter<"::mlir::Type">`, cppType: cppType, samples: []string{"f16"}, optional: true},
		{td: `OptionalParameter<"::mlir::IntegerAttr">`, cppType: "::mlir::IntegerAttr", samples: []string{"3 : i4"}, swallows: colon, optional: true},
		{td: `DefaultValuedParameter<"unsigned", "7">`, cppType: "unsigned", samples: []string{"7", "0"}, optional: true},
		{td: `DefaultValuedParameter<"::mlir::Type", "::mlir::IndexType::get($_ctxt)">`, cppType: cppType, samples: []string{"index", "i8"}, optional: true},
		{td: `StringRefParameter<"", "\"usual\"">`, cppType: cppString, samples: []string{`"usual"`, `"rare"`}, optional: true},
	}
}
