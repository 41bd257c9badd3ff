// The user's parser of a list stays in charge. Only it takes `own`.
template <> struct mlir::FieldParser<llvm::SmallVector<char>> {
  static FailureOr<llvm::SmallVector<char>> parse(AsmParser &parser) {
    (void)parser.parseOptionalKeyword("own");
    llvm::SMLoc at = parser.getCurrentLocation();
    if (parser.parseKeyword("x"))
      return failure();
    return llvm::SmallVector<char>{*at.getPointer()};
  }
};
