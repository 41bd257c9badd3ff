package diag

import (
	"io"
	"strings"
	"unicode"
	"unicode/utf8"
)

// excerptMargin is how many bytes of a long line are shown on each side of the caret.
const excerptMargin = 120

// Terminal styles, as SGR parameters.
const (
	styleMessage = "1"
	styleCaret   = "1;32"
)

var severityStyles = [...]string{Error: "1;31", Warning: "1;35", Remark: "1;36"}

// Render writes each diagnostic as "file:line:col: error: message", with its
// source line, a caret, its notes and the chain of includes that led to it.
func (r *Report) Render(w io.Writer, files *FileSet, color bool) {
	p := printer{files: files, color: color}
	// The same file can be read twice, so equal messages can differ in Pos.
	type key struct {
		position Position
		message  string
	}
	seen := map[key]bool{}
	var lastFile *File
	for _, d := range r.Diagnostics() {
		k := key{files.Position(d.Pos), d.Message}
		if seen[k] && d.Severity != Remark {
			continue
		}
		seen[k] = true
		p.heading(d.Severity, d.Pos, d.Message)
		p.excerpt(d.Pos)
		for _, note := range d.Notes {
			p.heading(Remark, note.Pos, note.Message)
			p.excerpt(note.Pos)
		}
		file := files.File(d.Pos)
		if file != lastFile {
			for f := file; f != nil && f.IncludedFrom != 0; f = files.File(f.IncludedFrom) {
				p.heading(Remark, f.IncludedFrom, "included from here")
			}
		}
		lastFile = file
	}
	// There is nowhere left to report a failure to write diagnostics.
	_, _ = io.WriteString(w, p.out.String())
}

type printer struct {
	out   strings.Builder
	files *FileSet
	color bool
}

func (p *printer) styled(style, text string) {
	if p.color {
		text = "\x1b[" + style + "m" + text + "\x1b[0m"
	}
	p.out.WriteString(text)
}

func (p *printer) heading(severity Severity, pos Pos, message string) {
	if position := p.files.Position(pos); position.Line > 0 {
		p.styled(styleMessage, position.String()+": ")
	}
	p.styled(severityStyles[severity], severity.String()+": ")
	p.styled(styleMessage, printable(message))
	p.out.WriteByte('\n')
}

func (p *printer) excerpt(pos Pos) {
	f := p.files.File(pos)
	if f == nil {
		return
	}
	offset := int(pos - f.Base)
	_, start := f.lineAt(offset)
	before := f.Text[start:offset]
	after, _, _ := strings.Cut(f.Text[offset:], "\n")
	after = strings.TrimSuffix(after, "\r")
	if len(before) > excerptMargin {
		before = "..." + strings.ToValidUTF8(before[len(before)-excerptMargin:], "")
	}
	if len(after) > excerptMargin {
		after = strings.ToValidUTF8(after[:excerptMargin], "") + "..."
	}
	p.out.WriteString(printable(before+after) + "\n")
	p.out.WriteString(strings.Map(func(r rune) rune {
		if r == '\t' {
			return r
		}
		return ' '
	}, before))
	p.styled(styleCaret, "^")
	p.out.WriteByte('\n')
}

// printable keeps the input's control characters and stray bytes from reaching a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\t' && r != '\n' {
			return utf8.RuneError
		}
		return r
	}, text)
}
