// For these, mlir-tblgen's output does not compile or writes what it cannot read.
include "Members.td"

def Word : CompositeBytecode<"StringAttr"> {
  dag members = (attr String:$letters);
  let cBuilder = "StringAttr::get(context, $_args)";
}

def Table : CompositeBytecode<"DictionaryAttr"> {
  dag members = (attr Array<NamedAttribute>:$value);
  let cBuilder = "get<$_resultType>(context, $_args)";
}

// The elements have no getter of their own.
def NumbersAttr : DialectAttribute<(attr VarInt:$the_count, Bool:$flag, Text:$text, Array<SignedVarInt>:$values)>;

// Composites that are no elements of a list.
def LinksAttr : DialectAttribute<(attr Word:$name, Type:$type, Table:$table, Array<Attribute>:$items)>;

// The predicates overlap, and leave a gap.
let cType = "ChoiceAttr" in {
def Low : DialectAttribute<(attr VarInt:$low, VarInt:$high)> { let printerPredicate = "$_val.getLow() < 16"; }
def AllZero : DialectAttribute<(attr)> {
  let printerPredicate = "!$_val.getLow() && !$_val.getHigh()";
  let cBuilder = "$_resultType::get(context, 0, 0)";
}
}

def PackAttributes : DialectAttributes<"Pack"> { let elems = [NumbersAttr, LinksAttr, Low, AllZero]; }

def EmptyTypes : DialectTypes<"Empty"> { let elems = []; }
