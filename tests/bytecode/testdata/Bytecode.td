include "Members.td"

def Checked : WithBuilder<"refuseThirteen(reader, $_args)", SignedVarIntList>;

#ifdef MLIR23
def NumbersAttr : DialectAttribute<(attr VarInt:$the_count, Bool:$flag, Text:$text,
  WithGetter<"$_attrType.getValues().size()", VarInt>:$_size, ArrayWithKnownSize<Checked, "_size">:$values)>;
#else
def NumbersAttr : DialectAttribute<(attr VarInt:$the_count, Bool:$flag, Text:$text, Array<Checked>:$values)>;
#endif

def LinksAttr : DialectAttribute<(attr
  Array<Attribute>:$items,
  StringAttr:$name,
  Type:$type,
  Array<NamedAttribute>:$table
)> {
  let cBuilder = "get<$_resultType>(context, name, type, DictionaryAttr::get(context, table), items)";
}

let cType = "ChoiceAttr" in {
def Narrow : DialectAttribute<(attr
  WithPrinter<"$_writer.writeVarInt($_name.getHigh() << 4 | $_name.getLow())", VarInt>:$_both,
  LocalVar<"uint64_t", "_both & 15">:$low,
  LocalVar<"uint64_t", "_both >> 4">:$high
)> {
  let printerPredicate = "$_val.getLow() < 16";
}

def Broad : DialectAttribute<(attr VarInt:$low, VarInt:$high)> { let printerPredicate = "$_val.getLow() >= 16"; }
}

def NothingAttr : DialectAttribute<(attr)>;

def RowType : DialectType<(type VarInt:$size, Array<Type>:$fields)>;

def PackAttributes : DialectAttributes<"Pack"> {
  let elems = [NumbersAttr, ReservedOrDead, Narrow, LinksAttr, ReservedOrDead, NothingAttr, Broad];
}

def PackTypes : DialectTypes<"Pack"> { let elems = [ReservedOrDead, RowType]; }

def EmptyTypes : DialectTypes<"Empty"> { let elems = []; }
