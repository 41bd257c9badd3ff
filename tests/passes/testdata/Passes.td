include "mlir/Pass/PassBase.td"

def Tuned : Pass<"tuned", "::mlir::ModuleOp"> {
#ifdef MLIR21 // where descriptions are pasted between quotes
  let summary = [{ Has \"quotes\", a \t and é }];
#else
  let summary = [{
    Has "quotes", a \n, ??/, */ and
    two lines: é }];
#endif
  let description = "Ends in a backslash \\";
  let dependentDialects = ["FirstDialect", "::SecondDialect, ThirdDialect"];
  let options = [
#ifdef MLIR21
    Option<"count", "count", "int64_t", "-3", [{ How \"many\" \\ }]>,
#else
    Option<"count", "count", "int64_t", "-3", " How \"many\" \\ ">,
#endif
    Option<"label", "label", "std::string", [{"none"}], "">,
    Option<"quiet", "quiet", "bool", "false", "Hidden", "::llvm::cl::Hidden">,
    Option<"ratio", "ratio", "double", "", "Has no default">,
    Option<"speed", "speed", "Speed", "Speed::Slow", "An enum", [{::llvm::cl::values(
      clEnumValN(Speed::Slow, "slow", "Take care"),
      clEnumValN(Speed::Fast, "fast", "Hurry"))}]>,
    ListOption<"sizes", "sizes", "unsigned", "A list">,
    ListOption<"names", "the-names", "std::string", "Strings", "::llvm::cl::ZeroOrMore">,
  ];
#ifdef MLIR21
  let statistics = [Statistic<"seen", "ops-seen", [{ Ops \"seen\" }]>, Statistic<"unused", "unused", "">];
#else
  let statistics = [Statistic<"seen", "ops-seen", " Ops \"seen\" ">, Statistic<"unused", "unused", "">];
#endif
}

def any_op : Pass<"any-op">;

def Custom : InterfacePass<"custom", "::mlir::SymbolOpInterface"> {
  let summary = "Has its own constructor";
  let constructor = "demo::makeCustom(7)";
  let options = [Option<"level", "level", "int", "1", "A level">];
}
