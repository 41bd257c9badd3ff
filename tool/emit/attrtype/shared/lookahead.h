// AsmParser cannot look at a token without taking it, but it shows where the
// next one is in the source, which ends in a null character.
#pragma once

#include "mlir/IR/OpImplementation.h" // the includer has it

namespace odsgen {

/// Whether the text goes on with these tokens, which have spaces between them.
LLVM_ATTRIBUTE_NOINLINE inline bool lookingAt(mlir::AsmParser &parser,
                                              const char *tokens) {
  auto inKeyword = [](char c) {
    return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || (c >= '0' && c <= '9') ||
           c == '_' || c == '$' || c == '.';
  };
  for (const char *text = parser.getCurrentLocation().getPointer();; ++tokens) {
    bool isKeyword = *tokens != '.' && inKeyword(*tokens);
    for (; *tokens && *tokens != ' '; ++tokens, ++text)
      if (*text != *tokens)
        return false;
    if (isKeyword && inKeyword(*text))
      return false;
    if (!*tokens)
      return true;
    for (bool inComment = false; *text; ++text) {
      inComment =
          *text != '\n' && (inComment || (text[0] == '/' && text[1] == '/'));
      if (!inComment && static_cast<unsigned char>(*text) > ' ')
        break;
    }
  }
}

} // namespace odsgen
