// A value that is parsed before it is known which parameter it is.
#pragma once

#include "reader.h"
#include "sorts.h"

namespace odsgen {

inline mlir::Attribute heldAttr(const Reader &reader) {
  return mlir::Attribute::getFromOpaquePointer(reader.value);
}

/// Parses a value of a sort, if one comes next. With needsDialect, that is an
/// attribute or type that starts with # or !. Any other attribute must be
/// there.
LLVM_ATTRIBUTE_NOINLINE inline void holdValue(Reader &reader, Reader::Held sort,
                                              bool needsDialect) {
  mlir::AsmParser &parser = reader.parser;
  mlir::Attribute attr;
  mlir::Type type;
  mlir::OptionalParseResult result;
  auto nothing = [](auto &&...) -> mlir::ParseResult {
    return mlir::success();
  };
  reader.location = parser.getCurrentLocation();
  if (sort == Reader::Integer) {
    llvm::APInt number;
    if ((result = parser.parseOptionalInteger(number)).has_value())
      attr = mlir::IntegerAttr::get(
          mlir::IntegerType::get(parser.getContext(), number.getBitWidth()),
          number);
  } else if (sort == Reader::String) {
    if (std::string text; !parser.parseOptionalString(&text))
      attr = mlir::StringAttr::get(parser.getContext(), text);
  } else if (sort == Reader::Attr) {
    result = needsDialect ? parser.parseCustomAttributeWithFallback(
                                attr, mlir::Type(), nothing)
                          : parser.parseAttribute(attr);
  } else if (needsDialect) {
    result = parser.parseCustomTypeWithFallback(type, nothing);
  } else {
    result = parser.parseOptionalType(type);
  }
  reader.value = type ? type.getAsOpaquePointer() : attr.getAsOpaquePointer();
  reader.held = result.has_value() && mlir::failed(*result) ? Reader::Broken
                : reader.value                              ? sort
                                                            : Reader::Nothing;
}

template <class T> constexpr Reader::Held sortOf() {
  return isInteger<T>                     ? Reader::Integer
         : isAttr<T>                      ? Reader::Attr
         : isType<T>                      ? Reader::Type
         : std::is_same_v<T, std::string> ? Reader::String
                                          : Reader::Nothing;
}

template <class T> bool holdsValue(const Reader &reader) {
  if (!reader.held || reader.held != sortOf<T>())
    return false;
  if constexpr (isAttr<T>)
    return llvm::isa<T>(heldAttr(reader));
  else if constexpr (isType<T>)
    return llvm::isa<T>(mlir::Type::getFromOpaquePointer(reader.value));
  else
    return true;
}

/// Whether what is held, if anything, is for the parser of T.
template <class T> bool admitsHeld(const Reader &reader) {
  return reader.tokens.empty() &&
         (!reader.held || reader.held == Reader::Broken ||
          holdsValue<T>(reader));
}

/// Takes the run of tokens, and tells whether a value may come right after it.
inline bool reachesValue(Reader &reader, const char *run) {
  return (!*run || reader.lookingAt(run)) && reader.tokens == run;
}

/// Whether the run of tokens comes next, and then something that is not a T.
/// An attribute or type of another class counts if it is one of the
/// Alternatives.
template <class T, class... Alternatives>
LLVM_ATTRIBUTE_NOINLINE bool findsNoValue(Reader &reader, const char *run) {
  if (!reachesValue(reader, run))
    return false;
  constexpr bool hasAlternative =
      (isAttr<T> || isType<T>) &&
      ((sortOf<Alternatives>() == sortOf<T>()) || ...);
  bool wasHeld = reader.held;
  if (!wasHeld && (canTry<T>() || hasAlternative))
    holdValue(reader, sortOf<T>(), hasOwnSyntax<T>());
  if (!reader.held)
    return canTry<T>();
  return reader.held != Reader::Broken && !holdsValue<T>(reader) &&
         (wasHeld || (holdsValue<Alternatives>(reader) || ...));
}

/// Whether the run of tokens comes next, and then a T.
template <class T> bool findsValue(Reader &reader, const char *run) {
  if (!reachesValue(reader, run))
    return false;
  if (!reader.held)
    holdValue(reader, sortOf<T>(), false);
  return reader.held == sortOf<T>();
}

/// The checks are those that MLIR's parsers make.
template <class T> std::optional<T> takeHeld(Reader &reader) {
  if (reader.held == Reader::Broken)
    return std::nullopt;
  if (!reader.tokens.empty() || reader.held != sortOf<T>()) {
    reader.refuseHeld();
  } else if (!holdsValue<T>(reader)) {
    failAt(reader.parser, reader.location,
           isAttr<T> ? "invalid kind of attribute specified"
                     : "invalid kind of type specified");
  } else if constexpr (isAttr<T>) {
    return llvm::cast<T>(heldAttr(reader));
  } else if constexpr (isType<T>) {
    return llvm::cast<T>(mlir::Type::getFromOpaquePointer(reader.value));
  } else if constexpr (std::is_same_v<T, std::string>) {
    return llvm::cast<mlir::StringAttr>(heldAttr(reader)).str();
  } else if constexpr (std::is_same_v<T, llvm::APInt>) {
    return llvm::cast<mlir::IntegerAttr>(heldAttr(reader)).getValue();
  } else if constexpr (std::is_integral_v<T>) {
    llvm::APInt number =
        llvm::cast<mlir::IntegerAttr>(heldAttr(reader)).getValue();
    auto value =
        static_cast<T>(number.sextOrTrunc(8 * sizeof(T)).getLimitedValue());
    if (llvm::APInt(number.getBitWidth(), value, std::is_signed_v<T>,
                    /*implicitTrunc=*/true) == number)
      return value;
    failAt(reader.parser, reader.location, "integer value too large");
  }
  return std::nullopt;
}

template <class T>
LLVM_ATTRIBUTE_NOINLINE mlir::FailureOr<T> parseHeld(Reader &reader,
                                                     const char *what) {
  if (!reader.isHolding())
    return parseValue<T>(reader.parser, what);
  std::optional<T> value = takeHeld<T>(reader);
  reader.held = Reader::Nothing;
  if (value)
    return std::move(*value);
  failParameter(reader.parser, what);
  return mlir::failure();
}

} // namespace odsgen
