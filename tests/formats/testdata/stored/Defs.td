// Formats for which odsgen 0.1.0's code read back more than mlir-tblgen's.
include "Base.td"

defvar Five = DefaultValuedParameter<"int", "5">;
defvar Ints = ArrayRefParameter<"int">;
defvar AType = "::mlir::Type";
def Own : OptionalParameter<"int"> { let parser = "::mlir::FieldParser<int>::parse($_parser)"; }

def Elided : A<"Elided", (ins Five:$p0, Five:$p1), "`<` $p0 `,` $p1 `>`">;
def AllElided : A<"AllElided", (ins Five:$p0, Five:$p1), "`<` params `>`">;
def Leading : A<"Leading", (ins Five:$p0), "`<` ($p0^ `k`)? `>`">;
def Twins : A<"Twins", (ins "int":$p0, Five:$p1, Five:$p2), "`<` $p0 (`,` `a` `=` $p1^)? (`,` `b` `=` $p2^)? `>`">;
def Prefix : A<"Prefix", (ins Five:$p0, "int":$p1), "`<` `x` (`,` `a` $p0^)? `,` $p1 `>`">;
def Unkeyed : A<"Unkeyed", (ins OptionalParameter<"BoxAttr">:$p0, Five:$p1), "`<` `x` (`,` $p0^)? (`,` `b` `=` $p1^)? `>`">;
def Keyword : A<"Keyword", (ins Five:$p0), "`<` struct($p0) ` ` `end` `>`">;
def Glued : A<"Glued", (ins Five:$p0, "int":$p1), "`<` (`a` $p0^)? $p1 `>`">;
def Empty : A<"Empty", (ins OptionalArrayRefParameter<"int">:$p0), "`<` `[` $p0 `]` `>`">;
def Grid : T<"Grid", (ins Ints:$p0, AType:$p1), "`<` $p0 `,` $p1 `>`">;
def Last : T<"Last", (ins "int":$p0, Ints:$p1, "unsigned":$p2, "int":$p3), "`<` params `>`">;
def Types : T<"Types", (ins ArrayRefParameter<AType>:$p0, AType:$p1, "int":$p2), "`<` params `>`">;
def Boxes : A<"Boxes", (ins ArrayRefParameter<"BoxAttr">:$p0, "int":$p1), "`<` params `>`">;
def Colors : A<"Colors", (ins ArrayRefParameter<"Color">:$p0, AType:$p1), "`<` params `>`">;
def Keys : A<"Keys", (ins Ints:$p0, ArrayRefParameter<"BoxAttr">:$p1, "int":$p2), "`<` struct(params) `>`">;

// Some of their text needs a mark now.
def OwnFirst : A<"OwnFirst", (ins Own:$p0, Five:$p1), "`<` `x` (`,` $p0^)? (`,` `b` `=` $p1^)? `>`">;
def Attrs : A<"Attrs", (ins ArrayRefParameter<"::mlir::Attribute">:$p0, "int":$p1), "`<` params `>`">;
