// Written by ./dev tidy from tool/ods/format/first.go, which explains them.
#pragma once

#include <cstdint> // the includer has it

namespace odsgen {

/// The sorts of token that text can start with.
enum Starts : uint16_t {
  StartsAnyText = 0xffff,
  StartsAnyAttr = 0x4ffc,
  StartsAnyKeyword = 0x61c0,
  StartsAnyType = 0x0840,
  StartsOperand = 0x0001,
  StartsBlock = 0x0002,
  StartsSymbol = 0x0004,
  StartsNumber = 0x0008,
  StartsString = 0x0010,
  StartsHash = 0x0020,
  StartsType = 0x0040,
  StartsAttr = 0x0080,
  StartsBool = 0x0100,
  StartsSquare = 0x0200,
  StartsBrace = 0x0400,
  StartsParen = 0x0800,
  StartsAngle = 0x1000,
  StartsName = 0x2000,
  StartsLoc = 0x4000,
  StartsOther = 0x8000,
};

} // namespace odsgen
