package markdown

import (
	"strings"
)

const (
	blanks = " \t"
	spaces = " \t\r\n"
)

// oneLine joins the lines of a text with single spaces.
func oneLine(text string) string {
	if text = strings.TrimSpace(text); !strings.ContainsAny(text, "\r\n") {
		return text
	}
	return strings.Join(strings.Fields(text), " ")
}

// cell keeps Markdown inside one cell of a table. A pipe needs a backslash even in
// a code span, and people who met that may have written one already.
func cell(markdown string) string {
	return strings.ReplaceAll(strings.ReplaceAll(oneLine(markdown), `\|`, "|"), "|", `\|`)
}

// inline keeps what a summary has in angle brackets, as in complex<f32>, from
// being dropped as an HTML tag. Code spans, <br> and links stay as they are.
func inline(summary string) string {
	if !strings.Contains(summary, "<") {
		return summary
	}
	var out strings.Builder
	for rest := summary; rest != ""; {
		length := 1
		switch rest[0] {
		case '\\':
			length = min(2, len(rest))
		case '`':
			length = len(rest) - len(strings.TrimLeft(rest, "`"))
			if end := strings.Index(rest[length:], rest[:length]); end >= 0 {
				length += end + length
			}
		case '<':
			if opensUnmeantTag(rest[1:]) {
				out.WriteByte('\\')
			}
		}
		out.WriteString(rest[:length])
		rest = rest[length:]
	}
	return out.String()
}

func opensUnmeantTag(text string) bool {
	for _, meant := range [...]string{"br>", "br/>", "br />", "http://", "https://"} {
		if strings.HasPrefix(text, meant) {
			return false
		}
	}
	return text != "" && (isLetter(text[0]) || strings.IndexByte("/!?", text[0]) >= 0)
}

func isLetter(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

// literal gives Markdown that shows text as it is.
func literal(text string) string {
	inWord := func(i int) bool {
		return 0 <= i && i < len(text) && (isLetter(text[i]) || '0' <= text[i] && text[i] <= '9')
	}
	var out strings.Builder
	for i := range len(text) {
		c := text[i]
		if strings.IndexByte("\\`*<[&~|", c) >= 0 || c == '_' && (!inWord(i-1) || !inWord(i+1)) {
			out.WriteByte('\\')
		}
		out.WriteByte(c)
	}
	return out.String()
}

// span gives a code span.
func span(text string) string {
	if text = oneLine(text); !strings.Contains(text, "`") {
		return "`" + text + "`"
	}
	delimiter := strings.Repeat("`", longestBackticks(text)+1)
	return delimiter + " " + text + " " + delimiter
}

func longestBackticks(text string) int {
	longest, run := 0, 0
	for i := range len(text) {
		if run++; text[i] != '`' {
			run = 0
		}
		longest = max(longest, run)
	}
	return longest
}

// htmlText gives one line of HTML that shows text as it is.
func htmlText(text string) string {
	return strings.ReplaceAll(strings.ReplaceAll(oneLine(text), "&", "&amp;"), "<", "&lt;")
}

// dedent splits a text into lines without their common indentation, and drops
// the empty ones at both ends.
func dedent(text string) []string {
	var lines []string
	margin := len(text)
	for line := range strings.Lines(strings.TrimRight(text, spaces)) {
		line = strings.TrimRight(line, "\r\n")
		if content := strings.TrimLeft(line, blanks); strings.TrimSpace(content) != "" {
			lines, margin = append(lines, line), min(margin, len(line)-len(content))
		} else if len(lines) > 0 {
			lines = append(lines, "")
		}
	}
	for i, line := range lines {
		lines[i] = line[min(margin, len(line)):]
	}
	return lines
}

func isHeading(line string) bool {
	title := strings.TrimLeft(line, "#")
	level := len(line) - len(title)
	return 1 <= level && level < 6 && strings.HasPrefix(title, " ")
}

// A fence is the indented delimiter of the code block that is open, or empty.
type fence string

// after returns the fence that is open after one more line.
func (open fence) after(line string) fence {
	text := strings.TrimLeft(line, " ")
	if len(line)-len(text) > 3 || !strings.HasPrefix(text, "```") && !strings.HasPrefix(text, "~~~") {
		return open
	}
	info := strings.TrimLeft(text, text[:1])
	delimiter := text[:len(text)-len(info)]
	switch {
	case open == "" && (text[0] == '~' || !strings.Contains(info, "`")):
		return fence(line[:len(line)-len(info)])
	case open != "" && strings.HasPrefix(delimiter, strings.TrimLeft(string(open), " ")) && strings.Trim(info, blanks) == "":
		return ""
	}
	return open
}
