include "mlir/IR/BytecodeBase.td"

def Text : WithParser<"succeeded($_reader.readString($_var))",
           WithBuilder<"$_args", WithPrinter<"$_writer.writeOwnedString($_getter)", WithType<"StringRef">>>>;

def RecordAttr : DialectAttribute<(attr Array<SignedVarIntList>:$sizes, Text:$label, SignedVarInt:$depth)>;
def WordAttr : DialectAttribute<(attr SignedVarInt:$count)>;
def BoxType : DialectType<(type WithType<"IntegerType", Type>:$element, VarInt:$count)>;

def ProbeAttributes : DialectAttributes<"Probe"> { let elems = [RecordAttr, ReservedOrDead, WordAttr]; }
def ProbeTypes : DialectTypes<"Probe"> { let elems = [BoxType]; }
