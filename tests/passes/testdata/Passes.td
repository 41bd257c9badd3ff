include "mlir/Pass/PassBase.td"

def Tuned : Pass<"tuned", "::mlir::ModuleOp"> {
  let summary = [{
    Has "quotes", a \n, ??/, */ and
    two lines: é }];
  let description = "Ends in a backslash \\";
  let dependentDialects = ["FirstDialect", "::SecondDialect, ThirdDialect"];
  let options = [
    Option<"count", "count", "int64_t", "-3", " How \"many\" \\ ">,
    Option<"label", "label", "std::string", [{"none"}], "">,
    Option<"quiet", "quiet", "bool", "false", "Hidden", "::llvm::cl::Hidden">,
    Option<"ratio", "ratio", "double", "", "Has no default">,
    Option<"speed", "speed", "Speed", "Speed::Slow", "An enum", [{::llvm::cl::values(
      clEnumValN(Speed::Slow, "slow", "Take care"),
      clEnumValN(Speed::Fast, "fast", "Hurry"))}]>,
    ListOption<"sizes", "sizes", "unsigned", "A list">,
    ListOption<"names", "the-names", "std::string", "Strings", "::llvm::cl::ZeroOrMore">,
  ];
  let statistics = [Statistic<"seen", "ops-seen", " Ops \"seen\" ">, Statistic<"unused", "unused", "">];
}

def any_op : Pass<"any-op">;

def Custom : InterfacePass<"custom", "::mlir::SymbolOpInterface"> {
  let summary = "Has its own constructor";
  let constructor = "demo::makeCustom(7)";
  let options = [Option<"level", "level", "int", "1", "A level">];
}
