// odsgen -gen-enum-defs
include "mlir/IR/EnumAttr.td"
// ---
def E : I32Enum<"my enum", "", []>;
//  ^ cannot be the name of an enum
// ---
def E : I32Enum<"E", "", []>;
def F : I32Enum<"E", "", []>;
//  ^ duplicate enum '::E'
// ---
def E : I32Enum<"E", "", [I32EnumCase<"and", 0>, I32EnumCase<"a-b", 1>]>;
//                        ^ 'and' cannot be the name of a C++ enumerator
//                                               ^ 'a-b' cannot be
// ---
def E : I32Enum<"E", "", [I32EnumCase<"A", 0>, I32EnumCase<"A", 1>]>;
//                                             ^ two cases named 'A'
// ---
def E : I32Enum<"E", "", [I32EnumCase<"A", 0x100000000>]>;
//                        ^ does not fit in the 32 bits
// ---
def E : I32Enum<"E", "", [I32EnumCase<"A", 0, "a">, I32EnumCase<"B", 1, "a">]>;
//                                                  ^ 'A' and 'B' of enum 'E' have the same string, "a"
// ---
def E : I32Enum<"E", "", [I32EnumCase<"A", 1>, I32EnumCase<"B", 0>, I32EnumCase<"C", -1>]>;
//                                                                  ^ 'A' and 'C' of enum 'E' have the same value, 1
// ---
def E : I32Enum<"E", "", [I32EnumCase<"A", 1>]>;
def F : I32Enum<"F", "", [I32EnumCase<"B", 1>, I32EnumCase<"A", 1>]>;
//  ^ 'B' and 'A' of enum 'F' have the same value
// ---
def E : I32BitEnum<"E", "", [I32BitEnumCaseBit<"A", 0>, I32BitEnumCaseBit<"B", 0>]>;
// ---
def E : I32BitEnum<"E", "", [I32BitEnumCaseBit<"A", 0, "a+">]>;
//                           ^ needs printBitEnumQuoted
// ---
def E : I32BitEnum<"E", "", []> { let separator = "||"; }
//                                    ^ must be '|' or ','
// ---
def E : I32BitEnumAttr<"E", "", [I32BitEnumAttrCaseBit<"A", 0, "a|b">, I32BitEnumAttrCaseBit<"B", 1, "b ">]>;
//                               ^ cannot be parsed
//                                                                     ^ cannot be parsed
// ---
def E : I32EnumAttr<"E", "", []> { let baseAttrClass = Attr<?>; }
//  ^ needs a predicate
