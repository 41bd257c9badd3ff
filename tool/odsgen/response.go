package main

import (
	"os"
	"slices"
	"strings"

	"github.com/rules-ods/rules_ods/tool/diag"
)

// expandResponseFiles replaces each @file by the arguments in that file.
// enclosing holds the files that are being expanded.
func expandResponseFiles(args, enclosing []string, report *diag.Report) []string {
	expanded := make([]string, 0, len(args))
	for _, arg := range args {
		path, isFile := strings.CutPrefix(arg, "@")
		if !isFile {
			expanded = append(expanded, arg)
			continue
		}
		if slices.Contains(enclosing, path) {
			report.Errorf(0, "the response file '%s' includes itself", path)
			continue
		}
		text, err := os.ReadFile(path)
		switch {
		case os.IsNotExist(err):
			// As in mlir-tblgen, it is an ordinary argument that starts with "@".
			expanded = append(expanded, arg)
		case err != nil:
			report.Errorf(0, "cannot read the response file '%s': %v", path, cause(err))
		default:
			words := splitWords(strings.TrimPrefix(string(text), "\uFEFF"))
			expanded = append(expanded, expandResponseFiles(words, append(enclosing, path), report)...)
		}
	}
	return expanded
}

// splitWords splits at white space outside quotes. A backslash escapes the
// next byte, inside either kind of quote too.
func splitWords(text string) []string {
	var words []string
	var word []byte
	var quote byte
	inWord := false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\' && i+1 < len(text):
			i++
			word, inWord = append(word, text[i]), true
		case quote != 0 && c == quote:
			quote = 0
		case quote == 0 && (c == '"' || c == '\''):
			quote, inWord = c, true
		case quote == 0 && strings.IndexByte(" \t\r\n", c) >= 0:
			if inWord {
				words = append(words, string(word))
			}
			word, inWord = word[:0], false
		default:
			word, inWord = append(word, c), true
		}
	}
	if inWord {
		words = append(words, string(word))
	}
	return words
}
