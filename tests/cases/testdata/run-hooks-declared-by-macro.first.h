static int patternCalls;
#define DeclareSyntax()                                                        \
  static ParseResult parse(OpAsmParser &p, OperationState &) { return p.parseKeyword("own"); } \
  void print(OpAsmPrinter &p) { p << " own"; }
#define DeclareDefaults() \
  static void populateDefaultAttrs(const OperationName &name, NamedAttrList &attrs) { attrs.set("filled", UnitAttr::get(name.getDialect()->getContext())); }
#define DeclarePatterns() static void getCanonicalizationPatterns(RewritePatternSet &, MLIRContext *) { ++patternCalls; }
#define DeclareRisk() Speculation::Speculatability getSpeculatability() { return Speculation::NotSpeculatable; }
#define DeclareLoose() static bool isCompatibleReturnTypes(TypeRange, TypeRange) { return true; }
