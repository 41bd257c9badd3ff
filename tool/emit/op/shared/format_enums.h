// Enum attributes that assembly formats spell as a keyword or a string.
#pragma once

#include "parser.h"
#include "printer.h"

namespace odsgen {

struct EnumSyntax {
  /// The cases that parse without quotes.
  ArrayRef<StringRef> keywords;
  /// The cases that print without quotes, if any value needs them.
  ArrayRef<StringRef> bare;
  bool quotesOthers;
  /// A value of several bits prints without quotes, with `|` between them.
  bool joinsKeywords;
  const char *allCases;
  /// Gives null for a text that is no value of the enum.
  Attribute (*fromText)(Builder &builder, StringRef text);
  void (*toText)(Attribute attr, llvm::function_ref<void(StringRef)> use);
};

inline bool failForCase(Parser &p, llvm::SMLoc location, unsigned field,
                        const EnumSyntax &syntax) {
  return failAt(p, location,
                "expected string or keyword containing one of the following "
                "enum values for attribute '%' [%]",
                {p.field(field).name, syntax.allCases});
}

inline bool failForText(Parser &p, llvm::SMLoc location, unsigned field,
                        StringRef text) {
  return failAt(p, location, "invalid % attribute specification: \"%\"",
                {p.field(field).name, text});
}

LLVM_ATTRIBUTE_NOINLINE inline bool parseEnum(Parser &p, unsigned field,
                                              const EnumSyntax &syntax,
                                              bool isOptional) {
  llvm::SMLoc location = p.in.getCurrentLocation();
  StringRef text;
  if (p.in.parseOptionalKeyword(&text, syntax.keywords)) {
    mlir::StringAttr quoted;
    mlir::OptionalParseResult result =
        p.in.parseOptionalAttribute(quoted, p.in.getBuilder().getNoneType());
    if (!result.has_value())
      return !isOptional && failForCase(p, location, field, syntax);
    if (failed(*result))
      return true;
    text = quoted.getValue();
  } else {
    for (StringRef more;
         syntax.joinsKeywords && !p.in.parseOptionalVerticalBar();) {
      if (p.in.parseKeyword(&more))
        return true;
      text = p.in.getBuilder().getStringAttr(text + "|" + more).getValue();
    }
  }
  if (Attribute attr = syntax.fromText(p.in.getBuilder(), text))
    return setAttr(p, field, attr);
  return !text.empty() && failForText(p, location, field, text);
}

/// Reads a bit enum that has no quotes.
LLVM_ATTRIBUTE_NOINLINE inline bool
parseBits(Parser &p, unsigned field, const EnumSyntax &syntax, bool isOptional,
          StringRef separator, StringRef zero) {
  llvm::SMLoc location = p.in.getCurrentLocation();
  Builder &builder = p.in.getBuilder();
  StringRef word;
  if (p.in.parseOptionalKeyword(&word, syntax.keywords)) {
    // With no case for it, the value 0 is printed as an empty string.
    Attribute none = syntax.fromText(builder, "");
    if (std::string text;
        none && !p.in.parseOptionalString(&text) && text.empty())
      return setAttr(p, field, none);
    return !isOptional && failForCase(p, location, field, syntax);
  }
  for (std::string text;;) {
    if (!syntax.fromText(builder, word))
      return failForText(p, location, field, word);
    // The case for no bits is a whole text, and no part of one.
    if (word != zero)
      text += (text.empty() ? "" : separator.str()) + word.str();
    if (separator.contains(',') ? p.in.parseOptionalComma()
        : separator.contains('|')
            ? p.in.parseOptionalVerticalBar()
            : p.in.parseOptionalKeyword(&word, syntax.keywords))
      return setAttr(p, field,
                     syntax.fromText(builder, text.empty() ? zero : text));
    if (!separator.trim().empty() && p.in.parseKeyword(&word))
      return true;
  }
}

LLVM_ATTRIBUTE_NOINLINE inline Attribute enumAttr(Printer &p, unsigned index) {
  Attribute value = attr(p, index);
  const Field &field = p.shape.fields[index];
  return !value && field.makeDefault ? makeDefault(p.op->getName(), field)
                                     : value;
}

inline bool isBare(const EnumSyntax &syntax, StringRef text) {
  bool isBare = !syntax.quotesOthers && !text.empty();
  for (StringRef bare : syntax.bare)
    isBare |= bare == text;
  return isBare;
}

/// Gives the keyword that the attribute's text starts with, or "" for a quote.
template <const EnumSyntax &syntax>
StringRef keywordOf(Printer &p, unsigned index) {
  StringRef found;
  syntax.toText(enumAttr(p, index), [&](StringRef text) {
    for (StringRef keyword : syntax.keywords)
      if (isBare(syntax, text) &&
          keyword == text.take_front(text.find_first_of("|, ")))
        found = keyword;
  });
  return found;
}

inline void printCase(mlir::OpAsmPrinter &out, Attribute value,
                      const EnumSyntax &syntax) {
  syntax.toText(value, [&](StringRef text) {
    if (isBare(syntax, text))
      out.getStream() << text;
    else if (text.find_first_of("\"\\\n\v\f") == StringRef::npos)
      out.getStream() << '"' << text << '"';
    else
      out.printString(text);
  });
}

LLVM_ATTRIBUTE_NOINLINE inline void printEnum(Printer &p, unsigned index,
                                              const EnumSyntax &syntax) {
  if (Attribute value = enumAttr(p, index))
    printCase(p.out, value, syntax);
}

} // namespace odsgen
