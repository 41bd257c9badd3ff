static ParseResult parsePlain(AsmParser &parser, int &n) { return parser.parseInteger(n); }
static void printPlain(AsmPrinter &printer, int n) { printer << n; }
