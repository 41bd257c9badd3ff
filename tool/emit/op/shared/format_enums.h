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

LLVM_ATTRIBUTE_NOINLINE inline bool parseEnum(Parser &p, unsigned field,
                                              const EnumSyntax &syntax,
                                              bool isOptional) {
  llvm::SMLoc location = p.in.getCurrentLocation();
  StringRef name = p.field(field).name, text;
  if (p.in.parseOptionalKeyword(&text, syntax.keywords)) {
    mlir::StringAttr quoted;
    mlir::OptionalParseResult result =
        p.in.parseOptionalAttribute(quoted, p.in.getBuilder().getNoneType());
    if (!result.has_value())
      return !isOptional &&
             failAt(
                 p, location,
                 "expected string or keyword containing one of the following "
                 "enum values for attribute '%' [%]",
                 {name, syntax.allCases});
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
  return !text.empty() &&
         failAt(p, location, "invalid % attribute specification: \"%\"",
                {name, text});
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
      if (isBare(syntax, text) && keyword == text.split('|').first.rtrim())
        found = keyword;
  });
  return found;
}

LLVM_ATTRIBUTE_NOINLINE inline void printEnum(Printer &p, unsigned index,
                                              const EnumSyntax &syntax) {
  Attribute value = enumAttr(p, index);
  if (!value)
    return;
  syntax.toText(value, [&](StringRef text) {
    if (isBare(syntax, text))
      print(p, text);
    else if (text.find_first_of("\"\\\n\v\f") == StringRef::npos)
      p.out.getStream() << '"' << text << '"';
    else
      p.out.printString(text);
  });
}

} // namespace odsgen
